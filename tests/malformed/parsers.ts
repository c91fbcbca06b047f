/** Each parser of ours, with spoilt forms of what it reads. */
import * as fc from "fast-check";
import { globSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { preferredLocale } from "#app/_pages/preferred-locale.ts";
import { parseBody } from "#app/api/http/read-body.ts";
import { explainerFor } from "#core/explanations/explain.ts";
import { readTranscript } from "#core/kinds/console/pasted.ts";
import { parseFlags } from "#core/kinds/stdio/comparison-flags.ts";
import { formatMessage } from "#core/messages/format.ts";
import { parseOrRefuse } from "#core/messages/parse.ts";
import { refusingOverflow } from "#core/messages/refusal.ts";
import { checkInput } from "#core/problems/input.ts";
import { signatureSchema } from "#core/problems/signature-schema.ts";
import { tokensOf } from "#core/similarity/tokens.ts";
import { conform } from "#core/types/conform.ts";
import { parseType, typeOf } from "#core/types/parse.ts";
import { readTypedNumber } from "#core/values/typed-number.ts";
import { exportEntries, FolderStore, KNOWN_LANGUAGES, readProblems } from "#judge";
import { readTestFile } from "#server/authoring/test-files/read-test-file.ts";
import { renderCommentMarkdown } from "#server/content/comment-markdown.ts";
import { renderMarkdown } from "#server/content/markdown.ts";
import { readLaunch } from "#server/lti/launch/claims.ts";
import { nextLink } from "#server/lti/services/read-pages.ts";
import { verifyBackup } from "#server/platform/database/backup-file.ts";
import { readSettings } from "#server/platform/process/settings.ts";
import { readRoster } from "#server/rosters/read-roster.ts";
import { readLayout } from "#server/rosters/table.ts";
import { readHotspot } from "../../judge/exec/sandbox/hotspot.ts";
import { listZip } from "../../judge/files/zip.ts";
import { latexToMarkdown } from "../../judge/formats/icpc/statement/latex.ts";
import { markdownToLatex } from "../../judge/formats/icpc/statement/to-latex.ts";
import { htmlToMarkdown } from "../../judge/formats/moodle/html.ts";
import { diagnosticsIn } from "../../judge/exec/toolchains/compiler-log.ts";
import { brokenRule } from "../../judge/grading/rules/check.ts";
import { JAVASCRIPT, PYTHON, track } from "../exercism/exercises.ts";
import { INTERACTIVE, LEGACY, packageFolder, SCORED, zipped } from "../icpc/packages.ts";
import { FILES } from "../judge/folder.ts";
import { problemSource } from "../judge/problem.ts";
import { CLAIM, LIS } from "../lti/platform.ts";
import { category, file, question, quiz } from "../moodle/quizzes.ts";
import { descriptor, FULL, solution } from "../polygon/packages.ts";
import { spoiltBytes, spoiltFile, spoiltFolder, spoiltText, spoiltValue } from "./spoil.ts";

const anyOf = (spoil, samples) => fc.oneof(...samples.map((one) => spoil(one)));
const texts = (...samples) => anyOf(spoiltText, samples);
const files = (...samples) => anyOf(spoiltFile, samples);
const folders = (...samples) => anyOf(spoiltFolder, samples);

function bundled(slug: string) {
  const names = globSync("{*.yaml,tests/**,solutions/reference.*,content/en/[sl]*,starter/*}", {
    cwd: `problems/${slug}`,
  });
  const found = names.map((name) => [name, `problems/${slug}/${name}`]);
  return Object.fromEntries(
    found.flatMap(([name, at]) =>
      statSync(at).isFile() ? [[name, readFileSync(at, "utf8")]] : [],
    ),
  );
}

/** What is read must also be fit to write again. */
async function readAndWrite(given, name = "") {
  using written = packageFolder(given);
  const store = new FolderStore(path.join(written.parent, "store"));
  const { problems } = await readProblems(path.join(written.folder, name), store);
  // As a thread hands them over.
  for (const { source } of structuredClone(problems)) await exportEntries(source);
}

/** The site reads these on its pool of threads, which refuses what overflows the stack. */
const asOnPool = (read) => (input) =>
  Promise.try(read, input).catch((error) => {
    throw refusingOverflow(error);
  });

const MARKDOWN =
  "# Sum\n\n**Add** $a^2$ and `b`[^1]: ![p](p.png)\n\n| a | b |\n|--|--|\n| 1 | 2 |\n\n> - [x](/y)\n\n```py\nf(1)\n```\n\n$$\n\\frac{a}{b}\n$$\n\n[^1]: Note\n";
const LATEX = String.raw`\def\n#1{$n_#1$} \section*{In} \n{1} \textbf{a \'e} \verb|x| \footnote{f} % c
\begin{itemize}\item[a] \url{/a_b} \item {\it b}\end{itemize} \[ a \label{l} \] \ref{l}
\begin{tabular}{ll} a & $|b|$ \\ \multicolumn{2}{c}{c} \end{tabular} \illustration{.3}{p}{P}`;
const HTML = `<h3>Sum</h3><p><b>Add </b>10<sup>9</sup> \\(a\\) <a href="/x">x</a><img src="p.png"></p><ol start="2"><li><code>a</code></li></ol><table><tr><th colspan="2">In</th></tr><tr><td rowspan="2"><pre>1\n2</pre></td></tr></table><table><tr><td colspan="2" rowspan="2">1</td></tr></table>`;
const TYPES = {
  "map<int, (char, long?)[]>": { 1: [["a", 2]] },
  "{name: string, at: set<float>}": { name: "a", at: [0.5, 1] },
  "ListNode[]": [[1, 2]],
  TreeNode: [1, null, 2],
  GraphNode: [[2], [1]],
  json: { a: [true] },
};
const COUNTER = {
  class: "Counter",
  constructor: [{ name: "start", type: "int", min: 0, max: 9 }],
  methods: [{ name: "add", parameters: [{ name: "n", type: "int[]" }], returns: "void" }],
};
const parameters = [
  { name: "words", type: "string[]" },
  { name: "n", type: "long" },
];
const FUNCTION = { name: "f", parameters, returns: "float" };
const TESTED = [
  problemSource({ manifest: { signature: FUNCTION } }),
  problemSource({ manifest: { signature: COUNTER } }),
  problemSource({ task: { kind: "console", compare: {} } }),
];
const TEST_FILES = [
  [0, '[{"input": {"words": ["a", "ب"], "n": 9007199254740993}, "expected": 0.5, "weight": 2}]'],
  [0, "- name: a\n  input:\n    words: [“a”]\n    n: -2\n  expected: 1\n"],
  [0, 'Tests\nwords;n;expected;visibility\n"[""a""]";٢;0,5;visible\n'],
  [0, 'Example 1:\nInput: words = ["a"], n = 2\nOutput: 1\nExplanation: so.\n'],
  [1, 'Input\n["Counter", "add"]\n[[5], [[2]]]\nOutput\n[null, null]\n'],
  [2, "Age: <<7>>\nNext year: 8\n"],
];
const ROSTERS = [
  'Class list\nName,Email,Student ID,Section\n"Haddad, Layla",layla@example.org,0012,A\n',
  "الاسم؛البريد الإلكتروني\nليلى؛layla@example.org\n",
];
const WORKBOOK = readFileSync("tests/server/fixtures/roster-openpyxl.xlsx");
const workbookParts = await Promise.all(
  (await listZip(new Blob([WORKBOOK]), { files: 99, megabytes: 1 }))
    .filter(({ name }) => !name.includes("theme"))
    .map(async ({ name, open }) => [name, await new Response(open()).text()]),
);
const SOURCES = KNOWN_LANGUAGES.flatMap(({ id, extensions: [extension] }) =>
  globSync(`{problems/*/solutions,tests/judge/fixtures/misbehaving}/accepted/*${extension}`)
    .sort()
    .slice(0, 2)
    .map((name) => [id, readFileSync(name, "utf8")]),
);
const ERRORS = JSON.parse(readFileSync("tests/judge/fixtures/python-wordings.json", "utf8"));
const BACKUP = gunzipSync(readFileSync("tests/server/fixtures/1.0.0.backup"))
  .toString()
  .split("\n");
const CLAIMS = {
  ...{ sub: "7", nonce: "n", name: "Layla", email: "layla@example.org" },
  [`${CLAIM}version`]: "1.3.0",
  [`${CLAIM}message_type`]: "LtiResourceLinkRequest",
  [`${CLAIM}deployment_id`]: "1",
  [`${CLAIM}roles`]: [`${LIS}/membership#Learner`],
  [`${CLAIM}context`]: { id: "2", title: "Course" },
  [`${CLAIM}resource_link`]: { id: "3", title: "Week" },
  [`${CLAIM}launch_presentation`]: { locale: "ar" },
};
const labelled = (pairs) =>
  anyOf(([label, text]) => fc.tuple(fc.constant(label), spoiltText(text)), pairs);

/** How many to try, the inputs, and what reads one. */
export const PARSERS = {
  "a request's body": [100, files('{"a":[1,9007199254740993,"\\"ب"],"b":{"c":null}}'), parseBody],
  "a type": [100, texts(...Object.keys(TYPES)), parseType],
  "a value": [
    200,
    anyOf(
      ([type, value]) => fc.tuple(spoiltValue(value), fc.constant(type)),
      Object.entries(TYPES),
    ),
    ([value, type]) => conform(value, typeOf(type)),
  ],
  "a signature": [
    100,
    anyOf(spoiltValue, [COUNTER, FUNCTION]),
    (one) => parseOrRefuse(signatureSchema, one),
  ],
  "a class's calls": [
    100,
    spoiltValue({ calls: ["Counter", "add"], arguments: [[5], [[2]]] }),
    (input) => checkInput(input, TESTED[1].task.signature),
  ],
  "a typed number": [100, texts("-1,234.5", "۱۷/۵", "2 × 10^9 - 1", "2³¹"), readTypedNumber],
  "a file of tests": [
    200,
    labelled(TEST_FILES),
    asOnPool(([index, text]) => readTestFile(Buffer.from(text), TESTED[index], "hidden")),
  ],
  "a transcript": [50, texts("Age: <<7>>\nNext year: 8\n"), readTranscript],
  "a comparison's flags": [
    50,
    texts("case_sensitive float_tolerance 1e-6"),
    (text) => parseFlags(text.split(" "), "2025-09"),
  ],
  "a problem's message": [
    50,
    texts("{n, plural, one {# row} other {# rows}} {a, select, x {y} other {z}}"),
    (own) =>
      formatMessage({ key: "problem.own", params: { n: 2, a: "x" } }, "ar", {
        en: { messages: { own } },
      }),
  ],
  "a problem's folder": [
    40,
    folders(FILES, ...["greet-a-guest", "keep-a-money-box", "tile-a-floor"].map(bundled)),
    readAndWrite,
  ],
  "an ICPC package": [
    25,
    folders(LEGACY, SCORED, INTERACTIVE, {
      ...LEGACY,
      "problem.yaml":
        "type: scoring\nvalidation: default\nvalidator_flags: float_tolerance 1e-6\nlanguages: python3 cpp\nlimits: { memory: 256, time_multiplier: 2 }\nconstants: { most: 9 }\nkeywords: [sum]\n",
      "domjudge-problem.ini": "name = 'Sum'\ntimelimit = 2\n",
      "data/testdata.yaml":
        "grader_flags: min ignore_sample\nrange: 0 100\naccept_score: 5\ninput_validator_flags: { name: check, flags: '{{most}}' }\n",
    }),
    readAndWrite,
  ],
  "a Polygon package": [
    20,
    folders(FULL, {
      ...FULL,
      "problem.xml": descriptor({
        tests: [
          'sample="true" group="0"',
          'group="1" points="5"',
          'cmd="gen 1 2" group="1" points="2"',
        ],
        groups:
          '<group name="1" points-policy="each-test"><dependencies><dependency group="0"/></dependencies></group>',
        solutions: solution(
          "main",
          "add.py",
          '<extra-tags><extra-tag group="1" tag="accepted"/></extra-tags>',
        ),
      }),
    }),
    readAndWrite,
  ],
  "an Exercism track": [
    20,
    folders(PYTHON, track({ a: PYTHON }), track({ a: JAVASCRIPT }, "JavaScript")),
    readAndWrite,
  ],
  "inputs and answers": [
    10,
    folders({ "1.in": "1 2\n", "1.ans": "3\n", "statement.md": "Add." }),
    readAndWrite,
  ],
  "Moodle XML": [
    40,
    files(
      quiz(
        category("top/Loops"),
        question({ support: file("a.txt", "a"), memlimitmb: 64, defaultgrade: 2 }),
      ),
    ),
    (xml) => readAndWrite({ "week.xml": xml }, "week.xml"),
  ],
  "a zip": [
    20,
    spoiltBytes(await zipped(FILES, "twice/")),
    (zip) => readAndWrite({ "a.zip": zip }, "a.zip"),
  ],
  LaTeX: [
    30,
    texts(LATEX),
    (latex) => latexToMarkdown(latex, { images: ["p.png"], constants: new Map() }),
  ],
  HTML: [30, texts(HTML), (html) => htmlToMarkdown(html, (address) => address)],
  Markdown: [
    15,
    texts(MARKDOWN),
    asOnPool((text) => [
      renderMarkdown(text),
      renderCommentMarkdown(text),
      markdownToLatex(text, ["p.png"]),
    ]),
  ],
  "a roster": [
    60,
    files(...ROSTERS),
    async (bytes) => [await readLayout(bytes, {}), await readRoster(bytes)],
  ],
  "a workbook": [
    10,
    spoiltFolder(Object.fromEntries(workbookParts)),
    async (parts) => readRoster(await zipped(parts)),
  ],
  "a source": [
    60,
    labelled(SOURCES),
    async ([language, source]) => [
      tokensOf(source, language),
      await brokenRule({ language, source }, { mayNotCall: ["f"], mustUse: ["recursion", "loop"] }),
    ],
  ],
  "a program's error": [
    100,
    fc.tuple(
      fc.constantFrom("python", "javascript", "c"),
      anyOf(
        ({ source, text }) =>
          fc.oneof(
            fc.record({ source: spoiltText(source), text: fc.constant(text) }),
            fc.record({ source: fc.constant(source), text: spoiltText(text) }),
          ),
        [...ERRORS, { source: "let total;\ntotl.x;", text: "ReferenceError: totl is not defined" }],
      ),
      fc.constantFrom(undefined, -1, 0, 1, 2, 3, 1e9),
    ),
    ([language, { source, text }, line]) => explainerFor({ language, source })({ text, line }),
  ],
  "a compiler's log": [
    50,
    texts(
      "a.cpp: In function 'f':\na.cpp:2:5: error: no x\n    2 | x;\n      | ^\na.cpp:1:1: note: y\n",
      "error[E0425]: no x\n --> a.rs:2:5\n",
      "A.java:2: error: no x\n  x;\n  ^\n",
    ),
    diagnosticsIn,
  ],
  "a time-out's trace": [30, texts('{"kind":"loop","line":3,"name":"f"}'), readHotspot],
  "a backup": [
    10,
    files([...BACKUP.slice(0, 3), ...BACKUP.slice(-2)].join("\n")),
    async (bytes) => {
      using written = packageFolder({ backup: gzipSync(bytes) });
      await verifyBackup(path.join(written.folder, "backup"));
    },
  ],
  "a launch's claims": [
    100,
    spoiltValue(CLAIMS),
    (claims) => readLaunch({ name: "LMS" }, { ...claims }),
  ],
  "a header": [
    50,
    texts('</a?page=2>; rel="next", </a>; rel=first', "fa-IR,ar;q=0.8"),
    (text) => [nextLink(text), preferredLocale(new Map([["accept-language", text]]))],
  ],
  "a setting": [
    100,
    labelled(
      Object.entries({
        MIZAN_PUBLIC_URL: "http://localhost:3000",
        MIZAN_SMTP_URL: "smtp://mizan:a%20b@localhost:25",
        MIZAN_MAIL_FROM: "Mizan <mizan@example.org>",
        MIZAN_PYTHON_ENVIRONMENTS: "data=/opt/data",
        DATABASE_URL: "postgres://mizan@localhost/mizan",
      }),
    ),
    ([name, value]) => readSettings({ MIZAN_MAIL_FROM: "mizan@example.org", [name]: value }),
  ],
};
