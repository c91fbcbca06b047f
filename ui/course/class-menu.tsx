"use client";

import { Archive, Copy, Ellipsis, Pencil, Trash2, type LucideIcon } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { ClassSummary } from "#core/api/classes.ts";
import type { ClassOutline } from "#core/api/course.ts";
import { api } from "../api/client.ts";
import { useChange } from "../api/use-change.ts";
import { IconButton } from "../controls/button.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { Form } from "../controls/form.tsx";
import { Menu, MENU_ITEM } from "../controls/menu.tsx";
import { Notice } from "../controls/notice.tsx";
import { CopyClass } from "./copy-class.tsx";
import { DeleteClass } from "./delete-class.tsx";
import { RenameClass } from "./rename-class.tsx";

interface ClassMenuProps {
  summary: ClassSummary;
  outline: ClassOutline;
}

/** What an instructor does to a class as a whole, about once a term. */
export function ClassMenu({ summary, outline }: ClassMenuProps): ReactNode {
  const t = useTranslations("course");
  const change = useChange();
  const count = outline.unendedRounds;
  return (
    <Menu button={<IconButton icon={Ellipsis} variant="secondary" label={t("menu")} />}>
      {!summary.archived && (
        <Item icon={Pencil} title={t("rename.title")}>
          {(close) => <RenameClass stored={summary} onSaved={close} />}
        </Item>
      )}
      <Item icon={Copy} title={t("copy.title")} lead={t("copy.lead")}>
        {() => <CopyClass summary={summary} firstDay={outline.firstDay} />}
      </Item>
      {!summary.archived && (
        <Item icon={Archive} title={t("archive.title")} lead={t("archive.lead")}>
          {(close) => (
            <Form
              action={t("archive.title")}
              onSend={() => change(api(`PUT /api/v1/classes/${summary.id}/archive`)).then(close)}
            >
              {count > 0 && <Notice tone="warn">{t("archive.unended", { count })}</Notice>}
            </Form>
          )}
        </Item>
      )}
      <Item icon={Trash2} title={t("delete.title")} lead={t("delete.lead")}>
        {() => <DeleteClass summary={summary} outline={outline} />}
      </Item>
    </Menu>
  );
}

interface ItemProps {
  icon: LucideIcon;
  title: string;
  lead?: string;
  children: (close: () => void) => ReactNode;
}

function Item({ icon: Icon, title, lead, children }: ItemProps): ReactNode {
  const button = (
    <button type="button" className={MENU_ITEM}>
      <Icon className="size-4" />
      {title}
    </button>
  );
  return (
    <Dialog button={button} title={title} description={lead}>
      {children}
    </Dialog>
  );
}
