import { SlidersHorizontal } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import type { Gradebook, GradebookPage } from "#core/api/gradebook.ts";
import { api } from "../api/client.ts";
import { IconButton } from "../controls/button.tsx";
import { Choice } from "../controls/choice.tsx";
import { Dialog } from "../controls/dialog.tsx";
import type { FormOfDialog, LearnerRound } from "./adjustment.tsx";
import { ExtensionForm } from "./extension-form.tsx";
import { OverrideForm } from "./override-form.tsx";
import { TimeFactorForm } from "./time-factor-form.tsx";

export interface AdjustProps {
  classId: string;
  learner: GradebookPage["learners"][number];
  rounds: Gradebook["rounds"];
}

export function AdjustButton(props: AdjustProps): ReactNode {
  const t = useTranslations("grades");
  const { name } = props.learner;
  return (
    <Dialog
      button={<IconButton icon={SlidersHorizontal} label={t("adjust", { name })} />}
      title={name}
      description={t("adjustLead")}
    >
      {(close) => <Adjustments {...props} close={close} />}
    </Dialog>
  );
}

/** Every round's forms are mounted, and show nothing unless they are chosen or hold an edit. */
function Adjustments(props: AdjustProps & { close: () => void }): ReactNode {
  const { classId, learner, rounds, close } = props;
  const { userId } = learner;
  const t = useTranslations("grades");
  const [chosen, choose] = useState<{ roundId?: string; slug?: string }>({});
  const round = rounds.find(({ id }) => id === chosen.roundId) ?? rounds.at(-1);
  const problem = round?.problems.find(({ slug }) => slug === chosen.slug) ?? round?.problems[0];
  if (!round || !problem) return null;

  async function readNewest(roundId: string): Promise<LearnerRound | undefined> {
    const newest = await api(
      `GET /api/v1/classes/${classId}/gradebook?round=${roundId}&learner=${userId}`,
    );
    const [found] = newest.learners;
    return found && roundsOf(found, newest.rounds)[0];
  }
  const forms = roundsOf(learner, rounds).map((one): FormOfDialog => ({
    ...one,
    userId,
    isChosen: one.round === round,
    choose: () => choose({ roundId: one.round.id }),
    readNewest: () => readNewest(one.round.id),
    onDone: close,
  }));
  return (
    <>
      {rounds.length > 1 && (
        <Choice
          label={t("round")}
          options={rounds.map(({ id }) => id)}
          nameOf={(id) => rounds.find((one) => one.id === id)?.title ?? id}
          value={round.id}
          onChange={(roundId) => choose({ roundId })}
        />
      )}
      <Choice
        label={t("problem")}
        options={round.problems.map(({ slug }) => slug)}
        nameOf={(slug) => round.problems.find((one) => one.slug === slug)?.title ?? slug}
        value={problem.slug}
        onChange={(slug) => choose({ roundId: round.id, slug })}
      />
      {forms.flatMap((form) =>
        form.grade.cells.map((cell) => (
          <OverrideForm
            key={`${form.round.id} ${cell.problem}`}
            {...form}
            cell={cell}
            isChosen={form.isChosen && cell.problem === problem.slug}
            choose={() => choose({ roundId: form.round.id, slug: cell.problem })}
          />
        )),
      )}
      {forms
        .filter((form) => form.grade.timer)
        .map((form) => (
          <TimeFactorForm key={form.round.id} {...form} />
        ))}
      {forms
        .filter((form) => form.round.kind === "assignment")
        .map((form) => (
          <ExtensionForm key={form.round.id} {...form} />
        ))}
    </>
  );
}

function roundsOf({ grades }: AdjustProps["learner"], rounds: Gradebook["rounds"]): LearnerRound[] {
  return rounds.flatMap((round, index) => (grades[index] ? { round, grade: grades[index] } : []));
}
