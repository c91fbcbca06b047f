/** Every sort of type, in every language: through the starter code, and through a learner's own declarations. */
import { describe, expect, it } from "vitest";
import { formatMessage } from "#core/messages/format.ts";
import { javascript, problemSource } from "./problem.ts";
import "./pythons.ts";
import { useJudge } from "./use-judge.ts";

const judge = useJudge();
const LANGUAGES = [
  "javascript",
  "typescript",
  "python",
  "pyodide",
  "pypy",
  "cpp",
  "java",
  "go",
  "rust",
];
const build = (signature, inputs, reference) =>
  judge().build(
    problemSource({
      manifest: { signature },
      inputs: inputs.map((one) => JSON.stringify(one)),
      reference: javascript(reference),
    }),
  );
const parametersOf = (types) =>
  Object.entries(types).map(([name, type]) => (type.type ? { name, ...type } : { name, type }));

async function expectAccepted(problem, language, source) {
  const { verdict, error, message, tests } = await judge().grade(problem, { language, source });
  expect(verdict, JSON.stringify({ message, tests, source }) + (error?.trace ?? "")).toBe(
    "accepted",
  );
}

describe("a class that echoes a value of each type", () => {
  const VALUES = {
    char: ["a", "\n"],
    "char[][]": [[["a", "b"], []]],
    "int?": [null, -3],
    "string?[]": [[null, "سلام", ""]],
    "(int, string)": [[1, "a"]],
    "(long, float, boolean)[]": [
      [
        [2 ** 50, 0.5, true],
        [0, 2, false],
      ],
    ],
    "{name: string, class: int?, at: {x: int, y: int}}": [
      { name: "a", class: null, at: { x: 1, y: 2 } },
    ],
    "map<string, int[]>": [{}, { a: [1], "": [] }],
    "map<int, string>[]": [[{ "-1": "a", 2: "b" }]],
    "set<int>": [[], [3, 1, 2]],
    "set<(int, boolean)>": [
      [
        [1, true],
        [1, false],
      ],
    ],
    ListNode: [[], [1, 2, 1]],
    "ListNode[]": [[[1], [], [2, 3]]],
    TreeNode: [[], [1, null, 2, 3], [1, 2, 3, null, 4, 5]],
    "(TreeNode, ListNode, TreeNode)": [
      [
        [1, 2],
        [3, 4],
        [5, null, 6],
      ],
    ],
  };
  const NODE_CLASSES = {
    GraphNode: [[], [[]], [[2, 3], [1], [1, 2]]],
    RandomNode: [
      [],
      [
        [7, null],
        [3, 0],
        [4, 2],
      ],
    ],
  };

  /** The starter code, with each method made to return its parameter. */
  function echoing(starter, language) {
    const body = { rust: "value", go: "return value" }[language] ?? "return value;";
    return starter.replace(
      /^([^/#\n]*[eE]cho\d+\(.*\n\s*?)( +|\t)\S*.*$/gm,
      (_, head, indent) => `${head}${indent}${body}`,
    );
  }

  const cases = LANGUAGES.flatMap((language) => [
    [language, "GraphNode", { ...VALUES, GraphNode: NODE_CLASSES.GraphNode }],
    [
      language,
      "RandomNode",
      {
        RandomNode: NODE_CLASSES.RandomNode,
        "map<string, boolean>": [{ a: false }],
        "set<string>": [["a"]],
      },
    ],
  ]);
  it.each(cases)("works from the starter code of %s, with %s", async (language, _, values) => {
    const methods = Object.keys(values).map((type, at) => ({
      name: `echo${at}`,
      parameters: [{ name: "value", type }],
      returns: type,
    }));
    const calls = Object.values(values).flatMap((list, at) =>
      list.map((value) => [`echo${at}`, value]),
    );
    const input = {
      calls: ["Echo", ...calls.map(([name]) => name)],
      arguments: [[], ...calls.map(([, value]) => [value])],
    };
    const reference = `class Echo { ${methods.map(({ name }) => `${name}(value) { return value; }`).join(" ")} }`;
    const problem = await build({ class: "Echo", methods }, [input], reference);
    expect(JSON.parse(problem.tests[0].expected).at(-2)).toEqual(calls.at(-2)[1]);
    const starter = judge().starterCode(language, problem.task);
    await expectAccepted(problem, language, echoing(starter, language));
    if (_ === "GraphNode") {
      const { verdict, error } = await judge().grade(problem, { language, source: starter });
      expect(verdict, error?.trace).toBe("wrong_answer");
    }
  });
});

describe.each([
  {
    name: "a class that keeps state and throws",
    signature: {
      class: "Purse",
      constructor: parametersOf({ start: "int" }),
      methods: [
        { name: "payOut", parameters: parametersOf({ n: "int" }), returns: "void", throws: true },
        { name: "left", returns: "int" },
      ],
    },
    input: { calls: ["Purse", "payOut", "payOut", "left"], arguments: [[5], [9], [2], []] },
    expected: [null, { throws: true }, null, 3],
    sources: {
      javascript:
        "var Purse = function (n) { this.n = n; }; Purse.prototype.left = function () { return this.n; }; Purse.prototype.payOut = function (n) { if (n > this.n) throw new Error(); this.n -= n; };",
      python:
        "class Purse:\n def __init__(s, n): s.n = n\n def left(s): return s.n\n def pay_out(s, n):\n  if n > s.n: raise ValueError\n  s.n -= n",
      cpp: "class Purse { long n; public: Purse(size_t n) : n(n) {} long left() const { return n; } void payOut(int m) { if (m > n) throw 1; n -= m; } };",
      java: "class Purse { long n; Purse(long n) { this.n = n; } long left() { return n; } void payOut(int m) { if (m > n) throw new IllegalStateException(); n -= m; } }",
      go: 'type Purse struct{ n int }\nfunc Constructor(n int) Purse { return Purse{n} }\nfunc (p Purse) left() int { return p.n }\nfunc (p *Purse) PayOut(n int) error { if n > p.n { return errors.New("no") }; p.n -= n; return nil }',
      rust: "struct Purse(usize); impl Purse { fn new(n: usize) -> Self { Purse(n) } fn left(&self) -> usize { self.0 } fn pay_out(&mut self, n: usize) { self.0 = self.0.checked_sub(n).unwrap() } }",
    },
  },
  {
    name: "a changed grid, declared as characters",
    signature: {
      name: "flip",
      parameters: parametersOf({ times: "int", rows: "string[]" }),
      returns: "void",
      changes: "rows",
    },
    input: { times: 1, rows: ["ab", "cd"] },
    expected: ["cd", "ab"],
    sources: {
      javascript: "function flip(times, rows) { rows.reverse(); }",
      python: "class Solution:\n def flip(self, times, rows): rows.reverse()",
      cpp: "class Solution { public: void flip(long long, vector<vector<char>>& rows) { swap(rows[0], rows[1]); } void flip(int) {} };",
      java: "class Solution { public void flip(long times, char[][] rows) { Collections.reverse(Arrays.asList(rows)); } void flip(int a, int b) {} }",
      go: "func flip(times int64, rows [][]byte) { sort.Slice(rows, func(a, b int) bool { return rows[a][0] > rows[b][0] }) }",
      rust: "impl Solution { pub fn flip(times: i64, rows: &mut Vec<Vec<char>>) { rows.reverse() } }",
    },
  },
  {
    name: "rows declared as other collections",
    signature: {
      name: "same",
      parameters: parametersOf({ rows: "int[][]", text: "string" }),
      returns: "int[][]",
    },
    input: { rows: [[1, 2], []], text: "a" },
    expected: [[1, 2], []],
    sources: {
      javascript: "const same = (rows) => rows;",
      cpp: "#define int long long\nvector<deque<int>> same(const vector<deque<int>> rows, string_view text) { return rows; }",
      java: "class Solution { List<List<Integer>> same(List<List<Integer>> rows, char[] text) { return rows; } }",
      go: "func same(rows [][]int32, text []rune) [][]int32 { return rows }",
      rust: "fn same(rows: &[Vec<u64>], text: &str) -> Vec<Vec<u64>> { rows.to_vec() }",
    },
  },
  {
    name: "a node named by its value, of the learner's own class",
    signature: {
      name: "parent",
      parameters: parametersOf({ child: { type: "int", nodeOf: "root" }, root: "TreeNode" }),
      returns: "TreeNode",
    },
    input: { child: 3, root: [1, 2, 3] },
    expected: [1, 2, 3],
    sources: {
      javascript:
        "class TreeNode { own() { return this; } }\nconst parent = (child, root) => root.right === child ? root.own() : null;",
      python:
        "class TreeNode:\n def own(s): return s\ndef parent(child, root): return root.own() if root.right is child else None",
      cpp: "struct TreeNode { int val; TreeNode *left, *right; };\nTreeNode* parent(const TreeNode* child, TreeNode* root) { return root->right == child ? root : nullptr; }",
      java: "class TreeNode { int val; TreeNode left, right; TreeNode(int x) { val = x; } }\nclass Solution { TreeNode parent(TreeNode child, TreeNode root) { return root.right == child ? root : null; } }",
      go: "type TreeNode struct { Val int; Left, Right *TreeNode }\nfunc parent(child, root *TreeNode) *TreeNode { if root.Right == child { return root }; return nil }",
      rust: "use std::rc::Rc; use std::cell::RefCell;\ntype Tree = Option<Rc<RefCell<TreeNode>>>;\npub struct TreeNode { val: i32, left: Tree, right: Tree }\nfn parent(child: Tree, root: Tree) -> Tree { root.filter(|r| Rc::ptr_eq(r.borrow().right.as_ref().unwrap(), &child.unwrap())) }",
    },
  },
  {
    name: "a round trip",
    signature: {
      class: "Codec",
      roundTrip: true,
      methods: [
        { name: "encode", parameters: parametersOf({ n: "int" }), returns: "string" },
        { name: "decode", parameters: parametersOf({ text: "string" }), returns: "int" },
      ],
    },
    input: { n: 12 },
    expected: 12,
    sources: {
      javascript: "const encode = (n) => String(n), decode = (text) => Number(text);",
      python:
        "class Solution:\n def encode(s, n): return hex(n)\n def decode(s, text): return int(text, 16)",
      cpp: "class Codec { public: string encode(int n) { return to_string(n); } int decode(string text) { return stoi(text); } };",
      java: 'public class Codec { String encode(int n) { return "" + n; } int decode(String text) { return Integer.parseInt(text); } }',
      go: 'type Codec struct{}\nfunc (c *Codec) encode(n int) string { return strings.Repeat("a", n) }\nfunc (c *Codec) decode(text string) int { return len(text) }',
      rust: "struct Codec {} impl Codec { fn new() -> Self { Codec {} } fn encode(&self, n: i32) -> String { n.to_string() } fn decode(&self, text: String) -> i32 { text.parse().unwrap() } }",
    },
  },
])("$name", ({ signature, input, expected, sources }) => {
  it.each(Object.keys(sources))("is met in %s", async (language) => {
    const problem = await build(signature, [input], sources.javascript);
    expect(JSON.parse(problem.tests[0].expected)).toEqual(expected);
    await expectAccepted(problem, language, sources[language]);
  });
});

it.each([
  ["cpp", "int size(double rows, int more) { return 0; }"],
  ["cpp", "int size(vector<int> rows) { return 0; }"],
  ["java", "class Solution { int size(int[] rows) { return 0; } }"],
  ["go", "func size(rows []int32) int { return 0 }"],
  ["rust", "fn size(rows: Vec<i32>) -> i32 { 0 }"],
  ["rust", "fn size(rows: Vec<i64>, more: i32) -> i32 { 0 }"],
])(
  "shows the wanted declaration beside one that doesn't fit, in %s: %s",
  async (language, source) => {
    const signature = {
      name: "size",
      parameters: parametersOf({ rows: "long[]" }),
      returns: "int",
    };
    const problem = await build(
      signature,
      [{ rows: [2 ** 40] }],
      "const size = (rows) => rows.length;",
    );
    const { verdict, message } = await judge().grade(problem, { language, source });
    expect(verdict).toBe("compile_error");
    expect(message.params.wanted).toMatch(/size\(.*(long|64)/);
    expect(message.params.found).toContain(/size\(.*?\)/.exec(source)[0]);
  },
);

describe("a list with a cycle", () => {
  const signature = {
    name: "last",
    parameters: parametersOf({ head: "ListNode", pos: { type: "int", cycleOf: "head" } }),
    returns: "ListNode",
  };
  const problem = () =>
    build(
      signature,
      [{ head: [1, 2], pos: 0 }],
      "const last = (head) => new ListNode(head.next.next.val);",
    );

  it.each([
    ["javascript", "const last = (head) => head;"],
    ["python", "def last(head): return head"],
    ["cpp", "ListNode* last(ListNode* head) { return head; }"],
    ["java", "class Solution { ListNode last(ListNode head) { return head; } }"],
    ["go", "func last(head *ListNode) *ListNode { return head }"],
  ])("is a wrong answer that says so, in %s", async (language, source) => {
    const { tests } = await judge().grade(await problem(), { language, source });
    expect(tests[0]).toMatchObject({
      verdict: "wrong_answer",
      message: { key: "judge.returnedCycle" },
    });
  });

  it("is off in Rust, which says why", async () => {
    expect(formatMessage(judge().objectionOf("rust", (await problem()).task), "en")).toContain(
      "one owner",
    );
  });
});

it.each([
  ["javascript", "const copy = (node) => node;"],
  ["python", "def copy(node): return node"],
  ["cpp", "Node* copy(Node* node) { return node; }"],
  ["java", "class Solution { Node copy(Node node) { return node; } }"],
  ["go", "func copy(node *Node) *Node { return node }"],
  ["rust", "fn copy(node: Option<Rc<RefCell<Node>>>) -> Option<Rc<RefCell<Node>>> { node }"],
])("refuses the original for a copy, in %s", async (language, source) => {
  const signature = {
    name: "copy",
    parameters: parametersOf({ node: "GraphNode" }),
    returns: "GraphNode",
    copies: true,
  };
  const problem = await build(
    signature,
    [{ node: [[]] }],
    "const copy = (node) => new Node(node.val);",
  );
  const { tests } = await judge().grade(problem, { language, source });
  expect(tests[0].message.key).toBe("judge.returnedOriginal");
});

it.each([
  ["json[]", ["cpp", "java", "go", "rust"]],
  ["set<int[]>", ["java", "go"]],
  ["set<float>", ["rust"]],
])("turns off the languages that can't hold %s", async (type, off) => {
  const { task } = await build({ name: "none", returns: type }, [{}], "const none = () => [];");
  expect(LANGUAGES.filter((language) => judge().objectionOf(language, task))).toEqual(off);
});

it.each([
  ["let kept; const encode = (n) => ((kept = n), ''), decode = () => kept ?? 0;", undefined],
  ["const encode = (n) => n, decode = (n) => n;", "encode must return string, and it did not."],
])("lets only a text pass from one half of a round trip to the other: %s", async (source, said) => {
  const methods = [
    { name: "encode", parameters: parametersOf({ n: "int" }), returns: "string" },
    { name: "decode", parameters: parametersOf({ text: "string" }), returns: "int" },
  ];
  const problem = await build(
    { class: "Codec", roundTrip: true, methods },
    [{ n: 7 }],
    "const encode = String, decode = Number;",
  );
  const [{ verdict, message }] = (await judge().grade(problem, javascript(source))).tests;
  expect([verdict, message && formatMessage(message, "en")]).toEqual(["wrong_answer", said]);
});

it.each([
  ["python", "def count(): return {1: 1}", undefined],
  ["python", "def count(): return {'1': 1}", "map<string, …>"],
  ["python", "def count(): return [(1, 1)]", "array"],
  ["javascript", "const count = () => ({ 1: 1 });", undefined],
  ["javascript", "const count = () => new Map([['1', 1]]);", "map<string, …>"],
])("holds a map's keys to their type, in %s: %s", async (language, source, found) => {
  const signature = { name: "count", returns: "map<int, int>" };
  const problem = await build(signature, [{}], "const count = () => new Map([[1, 1]]);");
  const [{ verdict, message }] = (await judge().grade(problem, { language, source })).tests;
  expect([verdict, message?.params.found]).toEqual([found ? "wrong_answer" : "accepted", found]);
});

describe("a method that may throw", () => {
  const signature = { class: "Pile", methods: [{ name: "top", returns: "int", throws: true }] };
  const resultOf = async (language, source) => {
    const problem = await build(
      signature,
      [{ calls: ["Pile", "top"], arguments: [[], []] }],
      "class Pile { top() { return 1; } }",
    );
    return (await judge().grade(problem, { language, source })).tests[0];
  };

  it.each([
    ["javascript", "class Pile { top() { return this.all[0]; } }", "top: TypeError"],
    ["python", "class Pile:\n def top(self): return [][0]", "top: IndexError"],
    ["cpp", "struct Pile { int top() { return vector<int>().at(0); } };", "range_check"],
    ["java", "class Pile { int top() { return (new int[0])[0]; } }", "IndexOutOfBounds"],
    [
      "go",
      "type Pile struct{ all []int }\nfunc (p *Pile) Top() int { return p.all[0] }",
      "out of range",
    ],
    [
      "rust",
      "struct Pile {} impl Pile { fn top(&self) -> i32 { Vec::new()[0] } }",
      "out of bounds",
    ],
  ])("shows what it threw, in %s", async (language, source, text) => {
    expect(await resultOf(language, source)).toMatchObject({
      verdict: "wrong_answer",
      output: expect.stringContaining(text),
    });
  });

  it("is named when it is absent, or returns another type", async () => {
    expect((await resultOf("javascript", "class Pile {}")).error.text).toContain(
      "no method named top",
    );
    const { message } = await resultOf("javascript", "class Pile { top() {} }");
    expect(formatMessage(message, "en")).toMatch(/^In call 2, of top: .*int/);
  });
});
