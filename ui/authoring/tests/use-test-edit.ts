import { useState } from "react";
import type { TestChange, TestDetail } from "#core/api/tests.ts";
import type { Definition } from "#core/problems/definition.ts";
import type { KindName, Visibility } from "#core/problems/problem.ts";
import { api, ApiError } from "../../api/client.ts";
import { useChange } from "../../api/use-change.ts";
import { useEdit } from "../../controls/use-edit.ts";
import { editorOf } from "../../kinds/editors.ts";
import { viewOf } from "../../kinds/kinds.ts";
import { inputIn, typedTestOf, type TestFieldsProps } from "./test-fields.ts";

export interface TestSubject {
  slug: string;
  kind: KindName;
  manifest: Definition["manifest"];
  /** The test as it was when its form opened, or the visibility of a new one. */
  opened: TestDetail | Visibility;
}

/** What a refused save found out. */
interface News {
  manifest: Definition["manifest"];
  stored: TestDetail | undefined;
}

interface TestEdit extends TestFieldsProps {
  isChanged: boolean;
  /** What another editor has done to the test since its form opened. */
  meanwhile?: "changed" | "deleted";
  save: () => Promise<void>;
}

/** The state of a test's form. After a refusal it goes on from the draft as it is now. */
export function useTestEdit({ slug, kind, manifest: given, opened }: TestSubject): TestEdit {
  const draft = `/api/v1/problems/${slug}/draft` as const;
  const send = useChange();
  const { typeInput, readInput } = viewOf({ kind });
  const { readAnswer = (typed: string) => typed || undefined } = editorOf(kind);
  const isNew = typeof opened === "string";
  const [news, setNews] = useState<News>();
  const { manifest, stored } = news ?? { manifest: given, stored: isNew ? undefined : opened };
  const edit = useEdit(
    isNew
      ? {
          name: "",
          visibility: opened,
          position: undefined,
          expected: "",
          weight: undefined,
          message: "",
        }
      : typedTestOf(opened, typeInput(opened.input)),
  );
  const { value, base } = edit;

  function request(): TestChange {
    const { name, visibility, position, expected, weight, message } = value;
    // Only a stored test has something to take away.
    const none = stored && null;
    return {
      visibility,
      name: name === stored?.name ? undefined : name.trim() || undefined,
      position: position === base.position ? undefined : position,
      input: readInput(inputIn(value, manifest.signature), manifest.signature).input,
      expected: readAnswer(expected) as TestChange["expected"],
      weight: weight ?? none,
      message: message.trim() || none,
    };
  }

  async function catchUp(): Promise<void> {
    const { definition } = await api(`GET ${draft}/definition`);
    const route = `GET ${draft}/tests/${stored?.id ?? ""}?follow=true` as const;
    const now = stored && (await api(route).catch(unlessGone));
    setNews({ manifest: definition.manifest, stored: now });
    if (now) edit.rebase(typedTestOf(now, typeInput(now.input)));
  }

  async function save(): Promise<void> {
    try {
      const route = stored
        ? (`PATCH ${draft}/tests/${stored.id}` as const)
        : (`POST ${draft}/tests` as const);
      await send(api(route, request()));
    } catch (failure) {
      if (failure instanceof ApiError && !failure.isSignedOut) await catchUp();
      throw failure;
    }
  }

  const meanwhile = isNew || stored?.id === opened.id ? undefined : stored ? "changed" : "deleted";
  // A new test's form stays in the page, so emptying its fields must be enough to leave it.
  const fields = Object.keys(value) as (keyof typeof value)[];
  const isTyped = fields.some((field) => (value[field] ?? "") !== (base[field] ?? ""));
  const isChanged = isTyped || meanwhile !== undefined;
  return { manifest, stored, value, onChange: edit.change, isChanged, meanwhile, save };
}

function unlessGone(failure: unknown): undefined {
  if (failure instanceof ApiError && failure.problem.code === "testDeleted") return undefined;
  throw failure;
}
