import type { Element, Nodes } from "hast";
import { fromHtml } from "hast-util-from-html";

export interface Form {
  action: string;
  fields: Record<string, string>;
  from: string;
}

function elementsIn(node: Nodes, tagName: string): Element[] {
  const own = node.type === "element" && node.tagName === tagName ? [node] : [];
  return "children" in node
    ? [...own, ...node.children.flatMap((one) => elementsIn(one, tagName))]
    : own;
}

/** Enough of a browser for a launch: one site's cookies, redirects, and forms that send themselves. */
export class Browser {
  cookies = new Map<string, string>();
  headers: Record<string, string> = {};
  readonly site: string;

  constructor(site: string) {
    this.site = site;
  }

  /** Stops at the site's own pages, and at a form for `stopAt`. */
  async go(address: string, init: RequestInit = {}, stopAt = "") {
    const url = new URL(address, this.site);
    const cookie = [...this.cookies].map((pair) => pair.join("=")).join("; ");
    const headers = { cookie, ...this.headers, ...(init.headers as object) };
    const response = await fetch(url, { ...init, headers, redirect: "manual" });
    for (const line of response.headers.getSetCookie()) {
      const [, name, value] = /^(.*?)=([^;]*)/.exec(line);
      if (value) this.cookies.set(name, value);
      else this.cookies.delete(name);
    }
    const [text, location] = [await response.text(), response.headers.get("location")];
    if (location && !/^\/(en|ar|fa)\//.test(location)) return this.go(location, {}, stopAt);
    const forms: Form[] = elementsIn(fromHtml(text), "form").map((form) => ({
      action: form.properties.action as string,
      from: url.origin,
      fields: Object.fromEntries(
        elementsIn(form, "input")
          .filter(({ properties }) => properties.type === "hidden")
          .map(({ properties }) => [properties.name, properties.value]),
      ),
    }));
    const sendsItself = text.includes("document.forms[0].submit()");
    if (sendsItself && !(stopAt && forms[0].action.endsWith(stopAt))) {
      return this.send(forms[0], {}, stopAt);
    }
    return {
      status: response.status,
      headers: response.headers,
      alert: /role="alert">([^<]*)/.exec(text)?.[1],
      text,
      location,
      forms,
      step: (name: string) => forms.find(({ fields }) => fields.step === name),
    };
  }

  send({ action, fields, from }: Form, typed: Record<string, string> = {}, stopAt = "") {
    const body = new URLSearchParams({ ...fields, ...typed });
    return this.go(action, { method: "POST", body, headers: { origin: from } }, stopAt);
  }
}
