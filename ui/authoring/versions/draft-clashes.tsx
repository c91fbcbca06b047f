import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import type { Resolution } from "#core/api/authoring.ts";
import type { Choices } from "#core/problems/merging/clash.ts";
import { api } from "../../api/client.ts";
import { useChange } from "../../api/use-change.ts";
import { Form } from "../../controls/form.tsx";
import { FailureNotice, Loading } from "../../controls/notice.tsx";
import { Clashes, countUnchosen } from "../clashes.tsx";
import { isConflict } from "../is-conflict.ts";
import { useFresh } from "../use-fresh.ts";

/** Where the draft and a version published since have changed the same thing. */
export function DraftClashes({ slug, onDone }: { slug: string; onDone: () => void }): ReactNode {
  const t = useTranslations("authoring.clashes");
  const change = useChange();
  const [choices, setChoices] = useState<Choices>({});
  const { data, error, mutate } = useFresh(`GET /api/v1/problems/${slug}/draft`);
  if (!data) return error ? <FailureNotice failure={error} /> : <Loading />;

  const { revision, clashes } = data;
  async function resolve(): Promise<void> {
    try {
      const resolution = { revision, choices } as Resolution;
      if (clashes.length > 0)
        await change(api(`POST /api/v1/problems/${slug}/draft/resolve`, resolution));
      onDone();
    } catch (failure) {
      if (isConflict(failure)) await mutate().then(() => setChoices({}));
      throw failure;
    }
  }
  return (
    <Form action={t("apply")} onSend={resolve} disabled={countUnchosen(clashes, choices) > 0}>
      <Clashes
        clashes={clashes}
        sides={{ ours: t("draft"), theirs: t("version") }}
        choices={choices}
        onChange={setChoices}
      />
    </Form>
  );
}
