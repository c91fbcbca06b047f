/** V8's errors, and those of the parser that takes the types out of TypeScript. */
import type { Message } from "../messages/message.ts";
import { pairsIn, say, wordsIn, type Place, type Rule } from "./rule.ts";
import { closestTo, withSuggestion } from "./spelling.ts";

const GLOBALS = wordsIn(`console Math Number String Array Object Map Set JSON BigInt Boolean Error
  Infinity parseInt parseFloat isNaN true false null undefined return break continue this`);
const FOREIGN_NAMES = pairsIn(`True=true False=false None=null nil=null self=this len=.length
  print=console.log println=console.log int=parseInt float=parseFloat str=String max=Math.max
  min=Math.min abs=Math.abs sqrt=Math.sqrt floor=Math.floor round=Math.round pow=Math.pow`);
const METHODS = wordsIn(`push pop shift unshift slice splice concat join reverse sort map filter
  reduce forEach find findIndex indexOf lastIndexOf includes some every fill flat split trim replace
  replaceAll repeat charAt charCodeAt substring startsWith endsWith padStart padEnd toUpperCase
  toLowerCase toString toFixed get set has add delete keys values entries log floor ceil round abs
  max min sqrt pow random trunc isInteger isArray from parse stringify readFileSync`);
const FOREIGN_METHODS = pairsIn(`append=push contains=includes upper=toUpperCase lower=toLowerCase
  strip=trim index=indexOf put=set`);

const HABITS: [RegExp, Message][] = [
  [/\belif\b/, say("writeInstead", { meant: "else if", found: "elif" })],
  [/^\s*def\s/, say("writeInstead", { meant: "function", found: "def" })],
  [/\sand\s/, say("writeInstead", { meant: "&&", found: "and" })],
  [/\sor\s/, say("writeInstead", { meant: "||", found: "or" })],
  [/^\s*(?:if|while|for)\s+[^\s(]/, say("conditionBrackets")],
  [/^[^"'`]*(?:(?:""|''|``)[^"'`]*)*["'][^"'`]*$/, say("openString")],
];

function undefinedName([name = ""]: string[], { words }: Place): Message {
  const meant = FOREIGN_NAMES.get(name) ?? closestTo(name, [...words(), ...GLOBALS]);
  return meant
    ? withSuggestion(say("undefinedName", { name }), meant)
    : say("neverDeclared", { name });
}

function notAFunction([callee = ""]: string[], { words }: Place): Message {
  const name = callee.slice(callee.lastIndexOf(".") + 1);
  if (name === callee) return say("notAFunction", { name });
  if (name === "length" || name === "size") return say("notAMethod", { name });
  // A method that is spelt right was called on the wrong sort of value.
  const meant = METHODS.includes(name)
    ? undefined
    : (FOREIGN_METHODS.get(name) ?? closestTo(name, [...METHODS, ...words()]));
  return withSuggestion(say("noMethod", { name }), meant);
}

export const JAVASCRIPT_RULES: Rule[] = [
  [/^SyntaxError: Identifier '(?<name>.+?)' has already been declared/, "declaredTwice"],
  [/^SyntaxError: Missing initializer in const/, "constWithoutValue"],
  [/^SyntaxError: Illegal (?<word>return) statement/, "outsideFunction"],
  [/^SyntaxError: Illegal (?<word>break|continue) statement/, "outsideLoop"],
  [/^SyntaxError: Invalid left-hand side in assignment/, "badTarget"],
  [/^SyntaxError: Unterminated (?:string|template)/, "openString"],
  [/^SyntaxError: (?!.*JSON)/, (_, { line }) => HABITS.find(([habit]) => habit.test(line))?.[1]],
  [/^SyntaxError: Unexpected end of input/, "endsEarly"],
  [/^SyntaxError: missing \) after argument list/, "callUnclosed"],
  [/^SyntaxError: Unexpected token '(?<bracket>[)\]}])'$/, "bracketTooSoon"],
  [/^SyntaxError: Unexpected token 'else'/, "strayElse"],
  [/^SyntaxError: Unexpected (?:identifier|number|string)(?!.*JSON)/, "commaMissing"],

  [/^ReferenceError: (\S+) is not defined/, undefinedName],
  [/^ReferenceError: Cannot access '(?<name>.+?)' before initialization/, "usedTooSoon"],
  [/^TypeError: Assignment to constant variable/, "constChanged"],
  [/^TypeError: Cannot (?:read|set) properties of undefined \(\w+ '(?<name>.*)'\)/, "ofUndefined"],
  [/^TypeError: Cannot (?:read|set) properties of null \(\w+ '(?<name>.*)'\)/, "ofNull"],
  [/^TypeError: (\S+) is not a function$/, notAFunction],
  [/^TypeError: .* is not iterable/, "notIterable"],
  [
    /^TypeError: (?:Class c|C)onstructor (?<name>\S+) (?:cannot be invoked without|requires) 'new'/,
    "newMissing",
  ],
  [/^TypeError: Cannot assign to read only property '\d+' of (?<type>string)/, "unchangeable"],
  [/^TypeError: Cannot mix BigInt/, "bigIntMixed"],
  [/^TypeError: Reduce of empty array/, "isEmpty"],
  [/^RangeError: Invalid array length/, "badLength"],
  [/^RangeError: Maximum call stack size exceeded/, "endlessRecursion"],
];
