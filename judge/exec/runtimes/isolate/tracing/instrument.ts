/**
 * Adds calls of a probe to a program. It only inserts text, and no line breaks, so lines stay right.
 * Values pass through the probe, but every read, write and call is still the program's own.
 */
import { parse, type AnyNode, type MemberExpression } from "acorn";
import { Insertions } from "./insertions.ts";
import { declare, inside, scoped, type Place } from "./place.ts";
import type { Layout } from "./probe.ts";
import {
  afterDirectives,
  childrenOf,
  isFunction,
  isVar,
  lexicalNames,
  lineOf,
  mayShortCircuit,
  nameGivenBy,
  namesIn,
  ownNodes,
  pathOf,
  privateFieldsOf,
  redeclaresFunction,
  undeclaredIn,
  type AnyFunction,
} from "./syntax.ts";
import { useOf, type Use } from "./uses.ts";

/** Each step names those that it shows, so with no limit the code could grow to its square. */
const MAX_VARIABLES = 100;
const DECLARES_ONLY = /^(Function|Import|ExportAll|Empty)/;

/** `probe` is the name of a `Probe`, which the code must not use. Throws a syntax error. */
export function instrument(code: string, probe: string): { code: string; layout: Layout } {
  const program = parse(code, {
    ecmaVersion: "latest",
    locations: true,
    preserveParens: true,
    allowReturnOutsideFunction: true,
    allowAwaitOutsideFunction: /\bawait\s+[\w$([]/.test(code),
    allowImportExportEverywhere: true,
  });
  const layout: Layout = {
    sites: [],
    routines: [],
    undeclared: undeclaredIn(program),
    holders: [],
  };
  const insertions = new Insertions();

  function site(line: number, { visible, loops }: Place): string {
    const names = [...new Set(visible.slice(-MAX_VARIABLES))];
    return `${layout.sites.push({ line, names, loops }) - 1},()=>[${names.join()}]`;
  }

  const step = (node: AnyNode, place: Place): string =>
    `${place.frame}.step(${site(lineOf(node), place)})`;

  function list(statements: AnyNode[], around: Place): Place {
    let place = scoped(around, lexicalNames(statements));
    for (const one of statements) {
      if (!("directive" in one)) statement(one, place);
      place = declare(one, place);
    }
    return place;
  }

  function body(node: AnyNode, place: Place, first = ""): void {
    insertions.wrap(node, `{${first}`, "}", () => list([node], place));
  }

  function statement(node: AnyNode, place: Place): void {
    let inner = node;
    while (inner.type === "LabeledStatement") inner = inner.body;
    if (inner.type.startsWith("Export") && "declaration" in inner)
      inner = inner.declaration ?? { ...inner, type: "EmptyStatement" };
    // These have no work of their own, or take their steps further in.
    const isSilent =
      DECLARES_ONLY.test(inner.type) || /^(Block|Try|While|DoWhile)/.test(inner.type);
    const own = insertions.add(node.start, isSilent ? ";" : `;${step(inner, place)};`);
    visitStatement(inner, { ...place, step: own });
  }

  function visitStatement(node: AnyNode, place: Place): void {
    const looping = (inner: Place): Place => ({ ...inner, loops: [...place.loops, lineOf(node)] });
    switch (node.type) {
      case "BlockStatement":
        list(node.body, place);
        return;
      case "IfStatement":
        visit(node.test, place);
        body(node.consequent, place);
        if (node.alternate) body(node.alternate, place);
        return;
      case "WhileStatement":
      case "DoWhileStatement":
        insertions.add(node.test.start, `${step(node.test, looping(place))},`);
        visit(node.test, place);
        body(node.body, looping(place));
        return;
      case "ForStatement": {
        const inner = looping(declare(node.init, place));
        for (const part of [node.init, node.test]) if (part) visit(part, inner);
        if (!node.update) {
          body(node.body, inner, `${step(node, inner)};`);
          return;
        }
        insertions.add(node.update.start, `${step(node.update, inner)},`);
        visit(node.update, inner);
        body(node.body, inner);
        return;
      }
      case "ForInStatement":
      case "ForOfStatement": {
        const inner = looping(declare(node.left, place));
        visit(node.left, inner, "target");
        visit(node.right, place, "quoted");
        body(node.body, inner, `${step(node, inner)};`);
        return;
      }
      case "SwitchStatement": {
        visit(node.discriminant, place);
        // A jump to a case passes the declarations of those before it.
        const inner = scoped(place, lexicalNames(node.cases.flatMap((one) => one.consequent)));
        for (const { test, consequent } of node.cases) {
          if (test) visit(test, inner);
          list(consequent, inner);
        }
        return;
      }
      case "TryStatement": {
        const { block, handler, finalizer } = node;
        list(block.body, place);
        if (handler) {
          const inner = { ...place, visible: [...place.visible, ...namesIn(handler.param)] };
          list(handler.body.body, inner);
        }
        if (finalizer) list(finalizer.body, place);
        return;
      }
      case "ReturnStatement": {
        const { argument } = node;
        if (argument)
          insertions.wrap(argument, ` ${place.frame}.give((`, "))", () => visit(argument, place));
        return;
      }
      case "WithStatement":
        // In its body, looking up any name of ours would ask the program's object.
        visit(node.object, place);
        return;
      default:
        visit(node, place);
    }
  }

  function member(node: MemberExpression, place: Place, use: Use): void {
    const { object, property, computed } = node;
    const { frame } = place;
    const inner = use === "quoted" ? use : "value";
    const visitObject = (): void => visit(object, place, inner);
    const visitKey = (): void => visit(property, place, inner);
    if (place.isMute || use === "quoted" || object.type === "Super" || mayShortCircuit(object)) {
      visitObject();
      visitKey();
    } else if (computed) {
      const slot = layout.holders.length;
      const isInCell = object.type === "MemberExpression" && object.computed;
      layout.holders.push(object.type === "Identifier" ? object.name : isInCell ? slot + 1 : null);
      insertions.wrap(object, ` ${frame}.hold(${slot},`, ")", visitObject);
      insertions.wrap(
        property,
        `${frame}.${use === "target" ? "write" : "read"}(${slot},(`,
        "))",
        visitKey,
      );
    } else if (use === "target" && property.type === "Identifier") {
      insertions.wrap(
        object,
        ` ${frame}.change(`,
        `,${JSON.stringify(property.name)})`,
        visitObject,
      );
    } else visitObject();
  }

  function visit(node: AnyNode, place: Place, use: Use = "value", name?: string): void {
    if (isFunction(node)) {
      routine(node, place, name);
      return;
    }
    const visitChildren = (): void => {
      for (const child of new Set(childrenOf(node)))
        visit(child, place, useOf(child, node, use), nameGivenBy(node));
    };
    switch (node.type) {
      case "MemberExpression":
        member(node, place, use);
        return;
      case "AssignmentExpression":
      case "UpdateExpression": {
        const path = use === "quoted" && pathOf("left" in node ? node.left : node.argument);
        if (path && place.step && !place.isMute)
          place.step[1] += `${place.frame}.changeAt(()=>[${path}]);`;
        visitChildren();
        return;
      }
      case "ClassDeclaration":
      case "ClassExpression": {
        // A private name of an outer class may be a getter in this one.
        const outer = [
          ...place.outer.filter((one) => !one.includes("#")),
          ...privateFieldsOf(node),
        ];
        for (const one of node.body.body) {
          if (one.type === "StaticBlock" || !one.value) continue;
          const isConstructor = one.type === "MethodDefinition" && one.kind === "constructor";
          const own = isConstructor ? (node.id?.name ?? name) : undefined;
          visit(one.value, { ...place, outer, isMute: true }, "value", own ?? nameGivenBy(one));
        }
        return;
      }
      case "AwaitExpression":
      case "YieldExpression": {
        const { argument } = node;
        if ("delegate" in node && node.delegate) {
          visitChildren();
          return;
        }
        const pause = (): void => {
          if (argument) insertions.wrap(argument, ` ${place.frame}.pause(`, ")", visitChildren);
          else insertions.add(node.end, ` ${place.frame}.pause()`);
        };
        if (use === "quoted") pause();
        else insertions.wrap(node, ` ${place.frame}.resume(`, ")", pause);
        return;
      }
      default:
        visitChildren();
    }
  }

  function routine(node: AnyFunction, around: Place, givenName?: string): void {
    const { place, borrowed } = inside(node, around, probe);
    const { frame } = place;
    for (const parameter of node.params) visit(parameter, { ...around, isMute: true });

    const name = node.id?.name ?? givenName ?? "(anonymous)";
    const line = lineOf(node);
    const lastLine = node.loc?.end.line ?? line;
    const index = layout.routines.push({ name, line, borrowed }) - 1;
    const readers = borrowed.map((one) => `()=>${one}`).join();
    const entry = `${index},${around.frame},[${readers}],${site(line, place)}`;
    const isGuarded = !redeclaresFunction(node);
    const opening = `;const ${frame}=${probe}.enter(${entry});${isGuarded ? "try{" : ""}`;
    const closing = isGuarded
      ? `}catch(${probe}e){throw ${frame}.fail(${probe}e)}finally{${frame}.leave()}`
      : `;${frame}.leave()`;
    const { body: inner } = node;
    if (inner.type !== "BlockStatement") {
      const before = `{${opening}${step(inner, place)};`;
      place.step = insertions.add(inner.start, before);
      insertions.wrap(inner, `return ${frame}.give(`, `)${closing}}`, () => visit(inner, place));
      return;
    }
    insertions.add(afterDirectives(inner.body, inner.start + 1), opening);
    const end = list(inner.body, place);
    insertions.add(inner.end - 1, `;${frame}.reach(${site(lastLine, end)})${closing}`);
  }

  const frame = `${probe}.top`;
  const visible = ownNodes(program).filter(isVar).flatMap(namesIn);
  const end = list(program.body, { frame, depth: 0, visible, outer: [], loops: [] });
  const last = program.body.at(-1);
  if (last)
    insertions.add(
      last.end,
      `;${frame}.reach(${site(last.loc?.end.line ?? 1, end)});${frame}.leave();`,
    );

  return { code: insertions.applyTo(code), layout };
}
