import { toLatinDigits } from "./digits.ts";

export type NumberFault = "unreadable" | "ambiguous" | "notWhole" | "inexact";

const PLAIN = /^(\d+(\.\d*)?|\.\d+)(e[+-]?\d{1,3})?$/i;
const GROUPED = /^[1-9]\d{0,2}([,٬ _'])\d{3}(\1\d{3})*(\.\d+)?$/;
/** 1,500 and 1.500 are each a thousand and a half to some, and one and a half to others. */
const EITHER_WAY = /^[1-9]\d{0,2}[.,]\d{3}$/;
/** Persian writes 17.5 as ۱۷/۵. A last digit of 0 is more likely "out of", as in ۱۷/۲۰. */
const PERSIAN_DECIMAL = /^(-?[۰-۹]+)\/([۰-۹]?[۱-۹])$/;
const POWER = /^(?:(\d+(?:\.\d+)?) ?[*x×·] ?)?(\d{1,3}) ?\^ ?(-?\d{1,3})(?: ?([+-]) ?(\d+))?$/;
const SUPERSCRIPTS = /[⁻⁰¹²³⁴-⁹]+/;

/** A number as people type it: 87,5, ۱۷/۵, 10,000, 1e9, 2^31 - 1. It reads all the text or none. */
export function readTypedNumber(typed: string, whole = false): number | NumberFault {
  const text = tidy(typed);
  const sign = text.startsWith("-") ? -1 : 1;
  const unsigned = text.replace(/^[+-] ?/, "");
  if (EITHER_WAY.test(unsigned) && unsigned.includes(whole ? "." : ",") && !typed.includes("٫")) {
    return "ambiguous";
  }
  const number = POWER.test(unsigned) ? readPower(unsigned, sign) : readDecimal(unsigned, sign);
  if (typeof number === "string") return number;
  if (!Number.isFinite(number)) return "inexact";
  return whole && !Number.isInteger(number) ? "notWhole" : number + 0;
}

function tidy(typed: string): string {
  const text = typed
    .replace(/\p{Cf}/gu, "")
    .replace(/\s+/g, " ")
    .trim()
    .replace(SUPERSCRIPTS, (exponent) => `^${exponent.normalize("NFKC")}`)
    .replace(/[−–]/g, "-")
    .replace(PERSIAN_DECIMAL, "$1٫$2");
  return toLatinDigits(text).replace("٫", ".").replaceAll("،", ",").replace("**", "^");
}

function readDecimal(text: string, sign: number): number | NumberFault {
  const plain = GROUPED.test(text)
    ? text.replace(/[^\d.]/g, "")
    : text.replace(/^(\d+),(\d+)$/, "$1.$2");
  if (!PLAIN.test(plain)) return "unreadable";
  return /^\d+$/.test(plain) ? exactly(BigInt(sign) * BigInt(plain)) : sign * Number(plain);
}

function readPower(text: string, sign: number): number | NumberFault {
  const [, factor = "1", base = "", exponent = "", operator, term = "0"] = POWER.exec(text) ?? [];
  const added = operator === "-" ? -BigInt(term) : BigInt(term);
  if (base === "10" && added === 0n) return sign * Number(`${factor}e${exponent}`);
  if (factor.includes(".") || exponent.startsWith("-")) return "unreadable";
  return exactly(BigInt(sign) * BigInt(factor) * BigInt(base) ** BigInt(exponent) + added);
}

/** Only what is written back with the same digits, as JSON will write it. */
function exactly(integer: bigint): number | NumberFault {
  return String(Number(integer)) === String(integer) ? Number(integer) : "inexact";
}
