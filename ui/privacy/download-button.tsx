import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { fetchFile } from "../api/client.ts";
import type { Route } from "../api/routes.ts";
import { useAction } from "../api/use-action.ts";
import { saveFile } from "../browser/save-file.ts";
import { Button } from "../controls/button.tsx";
import { FailureNotice } from "../controls/notice.tsx";

export function DownloadButton(props: { route: Route; name: string; children: string }): ReactNode {
  const save = useAction(async () => saveFile(await fetchFile(props.route), props.name));
  return (
    <>
      <Button icon={Download} busy={save.busy} onClick={() => save.start()}>
        {props.children}
      </Button>
      <div className="order-last w-full empty:hidden">
        <FailureNotice failure={save.failure} />
      </div>
    </>
  );
}
