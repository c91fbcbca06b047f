import { randomUUID } from "node:crypto";
import { blanksOf, PERSONAL_PART_ID, type PersonalPart } from "#core/learning/workspace-page.ts";
import type { Answer } from "./ask-next.ts";
import { escapeHtml } from "../../content/escape-html.ts";

const POLICY = "content-security-policy";

type Blank = "nonce" | "id" | "name" | "personalPart";

/** A page's common part, cut at the places where one response differs from the next. */
export class PageTemplate {
  readonly size: number;
  readonly #headers: Answer["headers"];
  readonly #nonce: string;
  readonly #pieces: (Buffer | Blank)[];

  constructor({ headers, body }: Answer, renderId: string) {
    const [, nonce] = /'nonce-([^']+)'/.exec(String(headers[POLICY])) ?? [];
    if (nonce === undefined) throw new Error("The page has no security policy.");
    const { id, name } = blanksOf(renderId);
    const endOfHead = `${renderId}-head`;
    const blanks = new Map<string, Blank>([
      [nonce, "nonce"],
      [id, "id"],
      [name, "name"],
      [endOfHead, "personalPart"],
    ]);
    // Latin-1 leaves the bytes as they are, and is far quicker than UTF-8.
    this.#pieces = body
      .toString("latin1")
      .replace("</head>", `${endOfHead}</head>`)
      .split(new RegExp(`(${[...blanks.keys()].join("|").replaceAll("+", "\\+")})`))
      .map((piece) => blanks.get(piece) ?? Buffer.from(piece, "latin1"));
    this.size = body.length;
    this.#headers = headers;
    this.#nonce = nonce;
  }

  /** A visitor has no personal part. */
  fill(personal: PersonalPart | undefined): Answer {
    const nonce = btoa(randomUUID());
    const texts: Record<Blank, string> = {
      nonce,
      id: escapeHtml(personal?.id ?? ""),
      name: escapeHtml(personal?.name ?? ""),
      personalPart: personal ? dataElement(personal) : "",
    };
    const policy = String(this.#headers[POLICY]).replace(this.#nonce, nonce);
    const pieces = this.#pieces.map((piece) =>
      typeof piece === "string" ? Buffer.from(texts[piece]) : piece,
    );
    return { headers: { ...this.#headers, [POLICY]: policy }, body: Buffer.concat(pieces) };
  }
}

function dataElement(personal: PersonalPart): string {
  const json = JSON.stringify(personal).replaceAll("<", "\\u003c");
  return `<script id="${PERSONAL_PART_ID}" type="application/json">${json}</script>`;
}
