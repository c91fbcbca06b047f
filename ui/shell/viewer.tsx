"use client";

import { DirectionProvider } from "@radix-ui/react-direction";
import { createContext, use, useMemo, type ReactNode } from "react";
import type { Actor } from "#core/accounts/account.ts";
import { blanksOf, type StandIn } from "#core/learning/workspace-page.ts";
import { directionOf } from "#core/locales.ts";
import { useSiteLocale } from "../i18n/locale.ts";
import { readPersonalPart } from "./personal-part.ts";

const ViewerContext = createContext<Actor | undefined>(undefined);

/** Tells every component who is looking, and in which direction they read. */
export function ViewerProvider(props: {
  viewer: Actor | StandIn | undefined;
  children: ReactNode;
}): ReactNode {
  const viewer = useMemo(() => props.viewer && actorOf(props.viewer), [props.viewer]);
  return (
    <DirectionProvider dir={directionOf(useSiteLocale())}>
      <ViewerContext value={viewer}>{props.children}</ViewerContext>
    </DirectionProvider>
  );
}

function actorOf(viewer: Actor | StandIn): Actor {
  if (!("renderId" in viewer)) return viewer;
  const { id, name } = readPersonalPart() ?? blanksOf(viewer.renderId);
  return { id, name, role: viewer.role };
}

/** Undefined for a visitor. */
export function useViewer(): Actor | undefined {
  return use(ViewerContext);
}
