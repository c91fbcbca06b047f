/** Each prints what would differ if instrumenting or recording changed its meaning. */
export const UNDISTURBED = {
  "getters, traps and conversions": `
const loud = (name) => () => (console.log(name), 1);
const spy = new Proxy({}, new Proxy({}, { get: (_, trap) => (console.log(trap), Reflect[trap]) }));
const { proxy: gone, revoke } = Proxy.revocable([], {}); revoke();
const heir = Object.create(spy);
class Loud extends Map { get size() { return loud("size")(); } static get name() { return loud("name")(); } }
const made = [new Loud(), { get a() { return loud("a")(); }, toJSON: loud("json"), toString: loud("text") }];
Object.defineProperty(made, 2, { get: loud("item"), enumerable: true });
const table = {}; table[made[1]] = spy; spy.x = 1; made.shift();
function fail() { throw { get message() { return loud("message")(); } }; }
try { fail(); } catch (error) { console.log(Object.keys(table), typeof heir, typeof gone); }`,
  "changed built-ins": `
const say = console.log;
Object.defineProperty(Array.prototype, 7, { set() { say("set"); } });
Object.prototype.toJSON = Map.prototype.get = JSON.stringify = () => say("called");
const a = [1, 2, 3, 4, 5, 6, 7, 8], m = new Map([[1, a]]);
m.set(2, a); say(a.push.name, a.push.length, a.pop());`,
  "scopes and dead zones": `
let x = 1;
{ try { x; } catch (error) { console.log(error.message); } const early = () => x;
  try { early(); } catch (error) { console.log(error.name); } let x = 2; console.log(early()); }
switch (x) { case 0: let y = 1; case 1: console.log("one"); default: let z = 3; console.log(z); }
const calls = []; for (let i = 0; i < 3; i++) calls.push(() => i);
console.log(calls.map((call) => call()), hoisted(), typeof later); var later = 1;
function hoisted(a, twice) { var inner; function inner() {} function twice() {} return typeof inner + typeof arguments[1]; }`,
  "sloppy and strict code": `
for (i = 0; i < 2; i++) total = i;
with (new Proxy({}, { has: (_, name) => (console.log(name), false) })) { total++; }
if (total) function maybe() { return typeof this; }
function strict() { "use strict"; return typeof this; }
function aliased(a) { arguments[0] = 5; return eval("var b = a; b") + b; }
var $probe = 010, yield = 2;
console.log(total, maybe(), strict(), aliased(1), $probe, yield);`,
  "no semicolons": `
let a = [1, 2], n = 0
const f = x => ({ x })
do n++; while (n < 2) n
++n
function g() { return
  1 }
if (n) a[0]++
else a[1]++
;[a[0], a[1]] = [a[1], a[0]]
function h(){return"s"[0]/*c*/}// end
console.log(a, n, f(1), g(), h(), a[1]/a[0]/1, \`\${a[0]}\`, a.b?.[0][1], a?.[0], delete a[0])`,
  "names, texts and this": `
const f = () => 1, o = { g: function () {}, h() { return this === o; } }, list = [o];
let k; k ??= class {}; o.late = () => {};
console.log(f.name, o.g.name, k.name, o.late.name, o["h"](), list[0].h(), (o["h"])(), String(f), \`\${o.h}\`);`,
  classes: `
class A { #n = 1; static all = []; static { A.all[0] = 1; } f = (d = A.all[0]) => this.#n + d;
  constructor() { this.made = new.target.name; } get #m() { console.log("m"); return 2; }
  get n() { return this.#n++; } set n(v) { this.#n = v; } m() { return this.#m; } }
class B extends A { constructor() { const early = 1; super(); super.n = early + 4; } m() { return super["m"]() + 1; } }
const b = new B(); console.log(b.n, b.f(), b.m(), b.made);`,
  "labels and finally": `
function f() { outer: inner: for (const a of [1, 2]) for (;;) try { if (a < 2) continue outer; return a; } finally { console.log(a); } }
function g() { try { throw 1; } finally { return 2; } }
block: { if (f()) break block; console.log("never"); }
console.log(g());`,
  "generators and promises": `
function* inner() { try { console.log(yield 1); yield; } finally { console.log("closed"); } }
function* outer() { yield* inner(); }
const it = outer(); it.next(); it.next("sent"); it.return();
async function* ticks() { yield await 1; yield 2; }
async function main(tag) { for await (const n of ticks()) console.log(tag, n);
  try { await Promise.reject(3); } catch (n) { console.log(tag, n); } return (await [4]).at(0); }
main("a").then(console.log); main("b"); Promise.resolve().then(() => console.log("tick"));`,
  "errors' texts": `
const a = [[1]], i = 0, g = {};
for (const fail of [() => a[i].nope(), () => a[1][2], () => { a[2][i] = 1; }, () => [...a[i][i]], () => new a[i](),
  () => { const { x } = a[1]; }, () => { const [x] = a[i][i]; }, () => { for (const x of a[i][i]); },
  () => (g[i] ??= []).add(1), () => Object.freeze(a).push(1), () => a[i]\`\`, () => [a[i], 1].nope()])
  try { fail(); } catch (error) { console.log(error.message, error instanceof TypeError); }
function last(row) { const b = a[i]; return b[row][0]; }
last(4);`,
};

export const CHANGING = `const a = [1, 2, 3], t = new Int32Array(4), m = new Map(), s = new Set(), o = { p: [] }, g = {};
const put = (list, at) => { list[at % 3] = at; return at; };
const entries = (one) => [...one];
const show = () => console.log(JSON.stringify([a, [...t], entries(m), [...s].sort((x, y) => x - y), Object.entries(o).sort(), Object.entries(g).sort()]));
`;

/** Each N is a number. */
export const CHANGES = [
  ...["a.push(N, N)", "a.length > 3 && a.pop()", "a.length > 3 && a.shift()", "a.unshift(N)"],
  ...["a.splice(N - 9, 1, N, N)", "a.length > 4 && a.splice(N % 3, 1)", "a.length = 3"],
  ...["a.sort()", "a.reverse()", "a.fill(N, 2)", "a[N % 3]++", "[a[0], a[2]] = [a[2], a[0]]"],
  ...["a[1] = put(a, N)", "a[0] = N, a.unshift(N)", "[].push.apply(a, [N])", "a[a.length] = N"],
  ...["t[N % 4] = N", "t.fill(N)", "t.set([N], 1)", "t.sort()", "o.p.push(N)", "o.p = [N]"],
  ...[
    "m.set(N, [N])",
    "m.delete(N)",
    "m.set(N, 1).delete(N)",
    "m.clear()",
    "s.add(N)",
    "s.delete(N)",
  ],
  ...[
    "o.kN = N",
    "o[N] = [N]",
    "delete o[N]",
    "Object.assign(o, { q: N })",
    "({ x: o.x } = { x: N })",
  ],
  ...[
    "(g[N] ??= []).push(N)",
    "for (const k of [N]) (g[k] ||= []).push(k)",
    "Reflect.set(g, N, [])",
  ],
];
