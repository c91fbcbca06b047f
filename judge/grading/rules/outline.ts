/** One walk over a syntax tree, which notes all that rules ask about. Places are offsets. */
import type { SyntaxNode, Tree } from "@lezer/common";
import type { Construct } from "#core/problems/constructs.ts";
import { withoutCommentsAndStrings } from "../../exec/toolchains/c-like-source.ts";
import { textOf, type Syntax } from "../../languages/syntax.ts";
import type { Pace } from "./pace.ts";

/** All the functions of one name in one scope, or all the methods of one name. */
export interface Routine {
  name: string;
  definitions: number;
  /** Of a class that has instances, unlike one that only holds the solution. */
  isMethod: boolean;
}

export interface Binding {
  routine?: Routine;
  /** The statement that first gives a variable its value. */
  definition?: { from: number; to: number };
}

export interface Scope {
  outer?: Scope;
  /** The named function whose code this is. */
  owner?: Routine;
  container?: "class" | "holder";
  bindings: Map<string, Binding>;
}

export interface Use {
  name: string;
  at: number;
  scope: Scope;
  isCall: boolean;
  /** For a member: what it is taken from, or "" where that is more than one word. */
  receiver?: string;
}

/** Classes that only hold a solution, as Java needs and as other sites have. */
const HOLDER = /^\w+\s+(Solution|Main)\b/;
const LOOK_CHARS = 80;

export class Outline {
  readonly top: Scope = { bindings: new Map() };
  readonly uses: Use[] = [];
  readonly imports: { name: string; at: number }[] = [];
  /** The first of each. */
  readonly constructs = new Map<Construct, number>();
  readonly methods = new Map<string, Routine>();
  readonly fields = new Set<string>();
  /** Every name that the source defines, anywhere. */
  readonly defined = new Set<string>();
  private readonly source: string;
  private readonly syntax: Syntax;
  private readonly open: { scope: Scope; to: number }[] = [];
  /** Where the names of functions stand, which are no uses of them. */
  private readonly headings = new Set<number>();
  private commentEnd = 0;

  constructor(source: string, syntax: Syntax) {
    this.source = source;
    this.syntax = syntax;
  }

  async read(tree: Tree, pace: Pace): Promise<void> {
    for (const cursor = tree.cursor(); cursor.next();) {
      if (pace.isDue) await pace.rest();
      while ((this.open.at(-1)?.to ?? Infinity) <= cursor.from) this.open.pop();
      this.visit(cursor.node);
    }
  }

  private get scope(): Scope {
    return this.open.at(-1)?.scope ?? this.top;
  }

  private visit(node: SyntaxNode): void {
    const { syntax, source } = this;
    if (node.name.endsWith("Comment")) this.commentEnd = node.to;
    if (node.name === "PreprocArg") this.readMacro(node);
    for (const name of syntax.importsOf?.(node, source) ?? [])
      this.imports.push({ name, at: node.from });
    for (const [construct, pattern] of Object.entries(syntax.constructs)) {
      if (pattern.test(node.name) && !(construct === "class" && this.isHolder(node)))
        this.note(construct as Construct, node.from);
    }
    if (syntax.containers.test(node.name))
      this.enter(node, { container: this.isHolder(node) ? "holder" : "class" });
    if (syntax.isFunction(node)) this.enterFunction(node);
    else if (!node.firstChild && !this.headings.has(node.from)) this.readLeaf(node);
  }

  private note(construct: Construct, at: number): void {
    if (!this.constructs.has(construct)) this.constructs.set(construct, at);
  }

  private isHolder(node: SyntaxNode): boolean {
    const from = node.getChild("class")?.from ?? node.from;
    return HOLDER.test(this.source.slice(from, from + LOOK_CHARS));
  }

  private enter({ to }: SyntaxNode, own: Partial<Scope>): void {
    const { scope: outer } = this;
    this.open.push({ to, scope: { outer, owner: outer.owner, bindings: new Map(), ...own } });
  }

  private enterFunction(node: SyntaxNode): void {
    let owner: Routine | undefined;
    for (const heading of this.syntax.namesOf(node)) {
      if (!heading) continue;
      this.headings.add(heading.from);
      owner = this.define(heading, owner);
    }
    this.enter(node, { owner: owner ?? this.scope.owner });
  }

  /** `same` is the routine where this is its second name. */
  private define(heading: SyntaxNode, same?: Routine): Routine {
    const name = textOf(heading, this.source);
    const { container, bindings } = this.scope;
    const isMember = container !== undefined || this.receiverOf(heading) !== undefined;
    const known = isMember ? this.methods.get(name) : bindings.get(name)?.routine;
    const routine = same ?? known ?? { name, definitions: 0, isMethod: false };
    if (!same) routine.definitions++;
    routine.isMethod ||= isMember && container !== "holder";
    this.defined.add(name);
    if (isMember) this.methods.set(name, routine);
    else bindings.set(name, { routine });
    return routine;
  }

  private readLeaf(leaf: SyntaxNode): void {
    const { source, syntax, scope } = this;
    const role = syntax.roleOf(leaf);
    if (!role) return;
    const name = textOf(leaf, source);
    if (role === "use" || role === "taken") {
      const isCall = /^\s*(\?\.)?\(/.test(source.slice(leaf.to, leaf.to + LOOK_CHARS));
      const receiver = role === "taken" ? "" : this.receiverOf(leaf);
      this.uses.push({ name, at: leaf.from, scope, isCall, receiver });
      if (role === "use") return;
    }
    if (role !== "taken") this.defined.add(name);
    if (role === "field" || scope.container) this.fields.add(name);
    if (role === "field" || scope.bindings.has(name)) return;
    const { parent } = leaf;
    const definition = parent && syntax.definitions?.test(parent.name) ? parent : undefined;
    scope.bindings.set(name, { definition });
  }

  /** By the text, as some grammars keep no node for an accessor, or for anything within a macro. */
  private receiverOf({ from }: SyntaxNode): string | undefined {
    const start = Math.max(from - LOOK_CHARS, Math.min(this.commentEnd, from));
    const before = this.source.slice(start, from).trimEnd();
    const accessor = this.syntax.accessors.find((one) => before.endsWith(one));
    if (!accessor || before.endsWith("..")) return undefined;
    const object = before.slice(0, -accessor.length).trimEnd();
    return /(?<![\w$.]|->)([A-Za-z_$][\w$]*)(?:\?|(?<=super)\(\))?$/.exec(object)?.[1] ?? "";
  }

  /** A C macro's body is not parsed. */
  private readMacro(node: SyntaxNode): void {
    const words = withoutCommentsAndStrings(textOf(node, this.source)).match(/\w+/g) ?? [];
    for (const name of new Set(words)) {
      if (name === "for" || name === "while") this.note("loop", node.from);
      this.uses.push({ name, at: node.from, scope: this.top, isCall: false });
    }
  }
}
