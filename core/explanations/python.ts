/** CPython rewords its errors from version to version, so some patterns have several forms. */
import type { Message } from "../messages/message.ts";
import {
  BUILT_INS,
  FOREIGN_MEMBERS,
  FOREIGN_NAMES,
  HOMES,
  MEMBERS,
  MODULES,
} from "./python-names.ts";
import { say, type Place, type Rule } from "./rule.ts";
import { closestTo, withSuggestion } from "./spelling.ts";

const BLOCK = /^\s*(?:if|elif|else|for|while|def|class|try|except|finally|with)\b/;
const SIZED = ["list", "str", "dict", "set", "tuple"];

/** For a line that doesn't parse, whatever the parser makes of it. */
const HABITS: [RegExp, Message][] = [
  [/^\s*(?:public |package |import java\.|\/\*\*|class [^:]*\{)/, say("notPython")],
  [/^\s*else\s+if\b/, say("writeInstead", { meant: "elif", found: "else if" })],
  [/&&/, say("writeInstead", { meant: "and", found: "&&" })],
  [/\|\|/, say("writeInstead", { meant: "or", found: "||" })],
  [/===/, say("writeInstead", { meant: "==", found: "===" })],
  [/!(?!=)/, say("writeInstead", { meant: "not", found: "!" })],
  [/\+\+\s*;?\s*$/, say("writeInstead", { meant: "+= 1", found: "++" })],
  [/--\s*;?\s*$/, say("writeInstead", { meant: "-= 1", found: "--" })],
  [/^\s*\/\//, say("writeInstead", { meant: "#", found: "//" })],
  [/^\s*print\s+[\w"']/, say("printBrackets")],
  [
    /^\s*(?:if|elif|while)\b\s*\(?(?:[^:(=]|[=!<>]=|\([^()]*\))*?(?<![=!<>])=(?![=<>])/,
    say("compareWithTwo"),
  ],
];

export function habitIn(line: string): Message | undefined {
  return HABITS.find(([pattern]) => pattern.test(line))?.[1];
}

export function undefinedName(name: string, { words }: Pick<Place, "words">): Message {
  const home = MODULES.includes(name) ? name : HOMES.get(name);
  if (home !== undefined) {
    const statement = home === name ? `import ${name}` : `from ${home} import ${name}`;
    // `product` and `choice` are as likely to be the learner's own.
    const own = closestTo(
      name,
      words().filter((word) => word.toLowerCase() !== name.toLowerCase()),
    );
    if (own === undefined || home === name) return say("notImported", { name, statement });
  }
  const meant = FOREIGN_NAMES.get(name) ?? closestTo(name, [...words(), ...BUILT_INS]);
  return meant
    ? withSuggestion(say("undefinedName", { name }), meant)
    : say("neverDefined", { name });
}

function missingMember([owner = "", name = ""]: string[], { words }: Place): Message {
  if (SIZED.includes(owner) && ["length", "size", "len"].includes(name)) return say("useLen");
  const meant =
    FOREIGN_MEMBERS.get(`${owner}.${name}`) ?? closestTo(name, MEMBERS.get(owner) ?? words());
  return withSuggestion(say("noMember", { owner, name }), meant);
}

export const PYTHON_RULES: Rule[] = [
  [/^SyntaxError: (?:unterminated .*string|EOL while scanning)/, "openString"],
  [/^SyntaxError: '(?<bracket>.)' was never closed/, "openBracket"],
  [/^SyntaxError: (?:unmatched|closing parenthesis) '(?<bracket>.)'/, "strayBracket"],
  [/^SyntaxError: '(?<word>return)' outside function/, "outsideFunction"],
  [/^SyntaxError: '(?<word>break|continue)' (?:outside|not properly in) loop/, "outsideLoop"],
  [/^SyntaxError: (?!invalid (?:non-printable )?character)/, (_, { line }) => habitIn(line)],
  [/^SyntaxError: expected ':'/, "colonMissing"],
  [/^SyntaxError: .*forgot a comma/, "commaMissing"],
  [/^SyntaxError: cannot assign to/, "badTarget"],
  [
    /^SyntaxError: invalid syntax/,
    (_, { line }) => (BLOCK.test(line) && !line.includes(":") ? say("colonMissing") : undefined),
  ],
  [/^IndentationError: expected an indented block/, "indentMissing"],
  [/^IndentationError: unexpected indent/, "indentUnexpected"],
  [/^IndentationError: unindent does not match/, "indentUneven"],
  [/^TabError/, "tabsAndSpaces"],

  [/^NameError: name '(.+?)' is not defined/, ([name = ""], place) => undefinedName(name, place)],
  [/^UnboundLocalError: .*?variable '(?<name>.+?)'/, "unboundLocal"],
  [
    /^ModuleNotFoundError: No module named '(.+?)'/,
    ([name = ""]) => withSuggestion(say("noModule", { name }), closestTo(name, MODULES)),
  ],
  [/^(?:Attribute|Type)Error: .*'NoneType'|^TypeError: .* NoneType object/, "isNone"],
  [
    /^AttributeError: (?:module |type object )?'(.+?)' (?:object )?has no attribute '(.+?)'/,
    missingMember,
  ],
  [/^TypeError: can only concatenate str \(not "(?:int|float)"\)/, "textAndNumber"],
  [
    /^TypeError: (?:unsupported operand|'.+' not supported).* (?:'(?:int|float)' and 'str'|'str' and '(?:int|float)')/,
    "textAndNumber",
  ],
  [
    /^TypeError: (?:can't multiply sequence by non-int of type 'str'|'str' object cannot be interpreted as an integer|not all arguments converted)/,
    "textAndNumber",
  ],
  [
    /^TypeError: (?:'float' object cannot be interpreted as an integer|.* indices must be integers.*, not '?float)/,
    "wholeNumberNeeded",
  ],
  [/^TypeError: (?:list|string|tuple) indices must be integers/, "indexNotNumber"],
  [/^TypeError: .*'(?:builtin_function_or_method|function|method)'/, "notCalled"],
  [/^TypeError: '(?<type>.+?)' object is not callable/, "notCallable"],
  [/^TypeError: '(?<type>int|float|bool|set)' object is not subscriptable/, "notIndexable"],
  [/^TypeError: 'int' object is not iterable/, "loopOverNumber"],
  [/^TypeError: '(?<type>str|tuple)' object does not support item assignment/, "unchangeable"],
  [/^TypeError: .*unhashable type: '(?<type>.+?)'/, "unhashable"],
  [/^TypeError: (?<name>\S+)\(\) missing \d+ required positional/, "tooFewArguments"],
  [
    /^TypeError: (\S+)\(\) takes (?:from \d+ to )?(\d+) positional arguments? but (\d+)/,
    ([name = "", takes, given]) => {
      const mayLackSelf = /(?<!<locals>)\.[^.]+$/.test(name) && Number(given) === Number(takes) + 1;
      return say(mayLackSelf ? "selfMissing" : "tooManyArguments", { name });
    },
  ],
  [
    /^ValueError: (?:invalid literal for int\(\) with base 10|could not convert string to float)/,
    "notANumber",
  ],
  [/^ValueError: (?:not enough|too many) values to unpack/, "unpacking"],
  [/^IndexError: pop from (?:an )?empty|^ValueError: m(?:ax|in)\(\) .*empty/, "isEmpty"],
  [/^IndexError: .*index out of range/, "indexOutOfRange"],
  [/^KeyError: (?!'pop)/, "keyMissing"],
  [/^ZeroDivisionError/, "divisionByZero"],
  [/^RecursionError/, "endlessRecursion"],
  [/^RuntimeError: .* changed size during iteration/, "changedInLoop"],
];
