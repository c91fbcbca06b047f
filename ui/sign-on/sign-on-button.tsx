"use client";

import { Building2 } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { SignOnRequest } from "#core/api/sign-on.ts";
import { useReturnPath } from "../accounts/sign-in-link.tsx";
import { api } from "../api/client.ts";
import { useAction } from "../api/use-action.ts";
import { useHydrated } from "../browser/use-hydrated.ts";
import { Button } from "../controls/button.tsx";
import { FailureNotice } from "../controls/notice.tsx";

/** `name` is the provider's. */
export function SignOnButton({
  name,
  ...request
}: Omit<SignOnRequest, "next"> & { name: string }): ReactNode {
  const t = useTranslations("accounts.signOn");
  const next = useReturnPath();
  const start = useAction(async () => {
    location.assign((await api("POST /api/auth/sign-on", { ...request, next })).url);
  });
  return (
    <div className="grid gap-3">
      <Button
        icon={Building2}
        className="h-auto min-h-10 whitespace-normal"
        busy={start.busy}
        disabled={!useHydrated()}
        onClick={() => start.start()}
      >
        {t("continue", { name })}
      </Button>
      <FailureNotice failure={start.failure} />
    </div>
  );
}
