/** What the sanitizers and the C++ library say of a crash. */
import type { Rule } from "./rule.ts";

export const C_RULES: Rule[] = [
  [/index (?<index>-?\d+) out of bounds for type '[^[]*\[(?<size>\d+)\]/, "arrayIndex"],
  [
    /out of bounds for type|^std::out_of_range: (?:vector|basic_string|array|deque)|Assertion '__\w+ <=? (?:this->)?size\(\)'/,
    "indexOutOfRange",
  ],
  [/Assertion '!(?:this->)?empty\(\)'/, "isEmpty"],
  [/^AddressSanitizer: \S*buffer-(?:over|under)flow/, "outsideArray"],
  [/^runtime error: .*null pointer|^AddressSanitizer: SEGV on the zero page/, "nullPointer"],
  [/^AddressSanitizer: SEGV/, "wildPointer"],
  [/^runtime error: division by zero/, "divisionByZero"],
  [/^AddressSanitizer: stack-overflow/, "stackOverflow"],
  [/^AddressSanitizer: heap-use-after-free/, "useAfterFree"],
  [/^AddressSanitizer: (?:double|bad)-free/, "badFree"],
  [/^runtime error: execution reached the end of a value-returning function/, "returnMissing"],
];
