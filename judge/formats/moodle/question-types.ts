/** CodeRunner's built-in types that we can judge as it does, and what takes a question out of them. */
import { unfit, type Question } from "./quiz.ts";

export interface QuestionType {
  /** Ours. Absent where the learner chooses. */
  language?: string;
  /** Whether a test's code is run after the answer. Otherwise it is only a label. */
  runsCode: boolean;
  /** CodeRunner ends a test's code with a semicolon, so authors may leave it out. */
  endsStatement?: boolean;
  /** Whether a test's `extra` is run before its code. */
  runsExtra?: boolean;
  /** Whether its expected outputs show the lines that are typed. */
  echoes?: boolean;
}

const TYPES = new Map<string, QuestionType>([
  ["python3", { language: "python", runsCode: true }],
  ["python3_w_input", { language: "python", runsCode: true, echoes: true }],
  ["nodejs", { language: "javascript", runsCode: true }],
  ["c_function", { language: "c", runsCode: true, endsStatement: true }],
  ["c_program", { language: "c", runsCode: false }],
  ["cpp_function", { language: "cpp", runsCode: true, endsStatement: true, runsExtra: true }],
  ["cpp_program", { language: "cpp", runsCode: false }],
  ["java_class", { language: "java", runsCode: true, endsStatement: true }],
  ["java_method", { language: "java", runsCode: true, endsStatement: true }],
  ["java_program", { language: "java", runsCode: false }],
  ["multilanguage", { runsCode: false }],
]);

/** Ours, by CodeRunner's name in lower case. */
const LANGUAGES = new Map(
  Object.entries({
    c: "c",
    cpp: "cpp",
    java: "java",
    python3: "python",
    nodejs: "javascript",
    javascript: "javascript",
    golang: "go",
  }),
);

/** The first that fits. CodeRunner doesn't export which language a sample answer is in. */
const MARKS: [language: string, mark: RegExp][] = [
  ["go", /^package main\b/m],
  ["cpp", /^[ \t]*#[ \t]*include[ \t]*<(\w+|bits\/stdc\+\+\.h)>/m],
  ["c", /^[ \t]*#[ \t]*include\b/m],
  ["java", /\bstatic void main ?\(/],
  ["javascript", /\bconsole\.log\(|\bprocess\.std(in|out)\b/],
  ["python", /\binput\(|\bsys\.std(in|out)\b|^[ \t]*print\(.*\)$/m],
];

/** Parts of a template, with all white space taken out. */
const ANSWER = String.raw`\{\{STUDENT_ANSWER\}\}`;
const ECHO = String.raw`(?<saved>\w+)=inputdefinput\(prompt=(''|"")\):(?<line>\w+)=\k<saved>\(prompt\)print\(\k<line>\)return\k<line>`;
const NAMES = String.raw`(__student_answer__="""\{\{[^{}]+\}\}""")?(SEPARATOR="[^"]+")?`;
const CODE = String.raw`\{\{TEST\.testcode\}\}`;
const EACH = String.raw`\{%forTESTinTESTCASES%\}${CODE}\{%ifnotloop\.last%\}print\(SEPARATOR\)\{%endif%\}\{%endfor%\}`;
/** Many Python questions have a template of their own only to show what is typed, as a terminal does. */
const PLAIN_PYTHON = new RegExp(`^(${ECHO})?${ANSWER}${NAMES}(${CODE}|${EACH})$`);
const PLAIN_PROGRAM = new RegExp(`^${ANSWER}$`);
const MAX_PLAIN_TEMPLATE = 1000;

/** Each of them gives code as the answer. */
const EDITORS = ["", "ace", "none", "scratchpad"];

/** Refuses a question that CodeRunner would judge in another way than its type says. */
export function typeOf(question: Question): QuestionType {
  const { coderunnertype, grader, uiplugin } = question;
  if (question.prototypetype) throw unfit("prototype");
  const type = TYPES.get(coderunnertype);
  if (!type) throw unfit("typeUnknown", { type: coderunnertype.slice(0, 64) });
  if (question.twigall && textsOf(question).some((text) => /\{[{%#]/.test(text)))
    throw unfit("twig");
  if (!hasPlainTemplate(question, type)) throw unfit("template");
  if (!["", "EqualityGrader"].includes(grader))
    throw unfit("grader", { grader: grader.slice(0, 64) });
  if (!EDITORS.includes(uiplugin.toLowerCase()))
    throw unfit("answerForm", { form: uiplugin.slice(0, 64) });
  if (question.attachmentsrequired || question.answerFiles.length > 0) throw unfit("attachments");
  if (type.runsCode && question.cases.some((one) => one.testcode.includes("__student_answer__")))
    throw unfit("readsSource");
  const [own] = templatesOf(question);
  return own ? { ...type, echoes: new RegExp(ECHO).test(own) } : type;
}

/** Those that learners may choose from, as far as we have them. Absent for any. */
export function languagesOf({ acelang }: Question, type: QuestionType): string[] | undefined {
  if (type.language) return [type.language];
  if (!acelang) return undefined;
  const names = acelang.toLowerCase().split(/[\s,*]+/);
  const languages = [...new Set(names.flatMap((name) => LANGUAGES.get(name) ?? []))];
  if (languages.length === 0) throw unfit("languages", { languages: acelang.slice(0, 64) });
  return languages;
}

export function languageOf(source: string, type: QuestionType): string | undefined {
  return type.language ?? MARKS.find(([, mark]) => mark.test(source))?.[0];
}

function hasPlainTemplate(question: Question, { language, runsCode }: QuestionType): boolean {
  const runsIn = question.language.toLowerCase();
  if (runsIn && LANGUAGES.get(runsIn) !== (language ?? "python")) return false;
  const plain = language === "python" ? PLAIN_PYTHON : language && !runsCode && PLAIN_PROGRAM;
  return templatesOf(question).every(
    (bare) => plain && bare.length <= MAX_PLAIN_TEMPLATE && plain.test(bare),
  );
}

/** Its own, without white space. Older exports have two. */
function templatesOf({ template, pertesttemplate, combinatortemplate }: Question): string[] {
  return [template, pertesttemplate, combinatortemplate]
    .map((one) => one.replace(/\s/g, ""))
    .filter(Boolean);
}

function textsOf({ name, statement, feedback, answer, answerpreload, cases }: Question): string[] {
  const inCases = cases.flatMap(({ testcode, stdin, extra, expected = "" }) => [
    testcode,
    stdin,
    extra,
    expected,
  ]);
  return [name, statement.text, feedback.text, answer, answerpreload, ...inCases];
}
