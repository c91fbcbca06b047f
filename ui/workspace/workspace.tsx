"use client";

import {
  BookOpen,
  FileText,
  FlaskConical,
  Footprints,
  History,
  Keyboard,
  MessageCircleQuestion,
  Play,
  SquareTerminal,
} from "lucide-react";
import { useTranslations } from "next-intl";
import { Suspense, useState, type ReactNode } from "react";
import type { AccountWork } from "#core/api/my-work.ts";
import type { Hints, Problem } from "#core/api/problems.ts";
import type { ProgramError } from "#core/judging/grading.ts";
import type { Program } from "#core/judging/program.ts";
import type { WorkOutline } from "#core/learning/workspace-page.ts";
import type { Input } from "#core/values/value.ts";
import { lazyPart } from "../browser/lazy-part.tsx";
import { useBackButton } from "../browser/use-back-button.ts";
import { useHydrated } from "../browser/use-hydrated.ts";
import { useMediaQuery } from "../browser/use-media-query.ts";
import { AskLabel } from "../comments/ask-label.tsx";
import { Loading } from "../controls/notice.tsx";
import { EmptyState } from "../controls/page.tsx";
import type { Tab } from "../controls/tabs.tsx";
import { viewOf } from "../kinds/kinds.ts";
import { EditorialView } from "../learning/editorial.tsx";
import { HintSteps } from "../learning/hint-steps.tsx";
import { Statement } from "../learning/statement.tsx";
import { Actions } from "./actions.tsx";
import { AttemptView } from "./attempt-view.tsx";
import { CodePane } from "./code-pane.tsx";
import { Layout, useOpenTabs } from "./layout.tsx";
import { nameOf, VISITOR } from "./saving/stored-work.ts";
import { useAccountWork } from "./saving/use-account-work.ts";
import { useWork } from "./saving/use-work.ts";
import { TestCases } from "./test-cases.tsx";
import { useAskedLanguage } from "./use-asked-language.ts";
import { useAttempt, type Attempting } from "./use-attempt.ts";
import { useCode } from "./use-code.ts";
import { useHints } from "./use-hints.ts";
import { useOwnTests } from "./use-own-tests.ts";
import { useSolved } from "./use-solved.ts";
import { useStepping } from "./use-stepping.ts";
import { useTerminal } from "./use-terminal.ts";

const RoundBanner = lazyPart(async () => ({
  default: (await import("../rounds/round-banner.tsx")).RoundBanner,
}));
const AskPane = lazyPart(() => import("../comments/ask-pane.tsx"));
const ExamBar = lazyPart(() => import("../exams/exam-bar.tsx"));
const ProblemHistory = lazyPart(() => import("./problem-history.tsx"));
const Stepper = lazyPart(() => import("../stepping/stepper.tsx"));

interface WorkspaceProps {
  problem: Problem;
  hints: Hints;
  account: AccountWork | WorkOutline | undefined;
  /** The server's guess, so that a phone's first HTML already has its layout. */
  seemsPhone: boolean;
}

export function Workspace({ problem, account, seemsPhone, ...props }: WorkspaceProps): ReactNode {
  const t = useTranslations("workspace.tabs");
  const tTerminal = useTranslations("console.terminal");
  const { slug, examples } = problem;
  const isCompact = useMediaQuery("(pointer: coarse), (max-width: 767px)", seemsPhone);
  const isHydrated = useHydrated();
  const language = useAskedLanguage();
  const [openTabs, open] = useOpenTabs(language ? "code" : "statement");
  const [selectedTest, selectTest] = useState(0);
  const [jump, setJump] = useState<{ line: number }>();
  const [hints, openHints] = useHints(slug, props.hints);
  const work = useWork(problem, useAccountWork(account));
  const code = useCode(problem, work, language);
  const ownTests = useOwnTests(problem, work);
  const owner = nameOf(work.key);
  const attempt = useAttempt(owner);
  const { Terminal } = viewOf(problem);
  const terminal = useTerminal(owner);
  const stepping = useStepping(problem, owner, () => open("steps"));
  const isCovered = isCompact && stepping.stepped !== undefined && openTabs.isCovered === true;
  useBackButton(isCovered, () => open(openTabs.last));
  const { submission } = attempt.live;
  const solved = useSolved(problem, submission, account !== undefined);

  const program = { problem: slug, language: code.language, source: code.source };
  const isInEditor = (other: Program | undefined): boolean =>
    other?.source === code.source && other.language === code.language;

  function startTerminal(): void {
    terminal.start(program);
    open("terminal");
  }
  function run(): void {
    const own = ownTests.list.slice(0, ownTests.room).map(ownTests.read);
    const unreadable = own.findIndex((test) => test.unreadable.length > 0);
    if (unreadable >= 0) {
      showOwnTest(unreadable);
      return;
    }
    const inputs = own.length > 0 ? [...examples, ...own].map(({ input }) => input) : undefined;
    attempt.run({ ...program, inputs });
    open("result");
  }
  async function runOne(input: Input): Promise<void> {
    await attempt.runInForm({ ...program, inputs: [input] });
    open("result");
  }
  function submit(): void {
    attempt.submit(program);
    open("result");
  }
  function showOwnTest(index: number): void {
    selectTest(examples.length + index);
    open("tests");
  }
  function editProgram(submitted: Program): void {
    code.load(submitted);
    open("code");
  }
  function showLine(line: number): void {
    setJump({ line });
    open("code");
  }
  function showSubmission(id: string): void {
    attempt.show(id);
    open("result");
  }

  const actions = (
    <Actions phase={attempt.state.phase} onRun={Terminal ? startTerminal : run} onSubmit={submit} />
  );
  const hintSteps = <HintSteps problem={problem} hints={hints} onOpen={openHints} />;
  const statement = (
    <>
      {isHydrated && problem.roundId && !problem.examId && (
        <Suspense>
          <RoundBanner id={problem.roundId} />
        </Suspense>
      )}
      <Statement problem={problem} solved={solved} hints={hintSteps} />
    </>
  );
  const examBar = isHydrated && problem.examId && (
    <Suspense>
      <ExamBar
        id={problem.examId}
        slug={slug}
        owner={work.key.owner}
        revision={String([submission?.id, submission?.status === "failed"])}
      />
    </Suspense>
  );
  const editorial = <EditorialView problem={problem} language={code.language} />;
  const history = (
    <Suspense fallback={<Loading />}>
      <ProblemHistory slug={slug} latest={submission} onOpen={showSubmission} />
    </Suspense>
  );
  const ask = (
    <Suspense fallback={<Loading />}>
      <AskPane problem={problem} program={program} attempt={attempt} />
    </Suspense>
  );
  const accountTabs: Tab<"history" | "ask">[] = [
    { id: "history", label: t("history"), icon: History, content: history },
    { id: "ask", label: <AskLabel slug={slug} />, icon: MessageCircleQuestion, content: ask },
  ];
  const tests = (
    <TestCases
      problem={problem}
      tests={ownTests}
      onRun={runOne}
      onRunAll={Terminal && run}
      onStep={stepping.starterFor(code)}
      selected={selectedTest}
      onSelect={selectTest}
    />
  );
  const result = (
    <div aria-live="polite" className="p-3 sm:px-4">
      <AttemptView
        problem={problem}
        attempt={attempt}
        code={code}
        onEdit={editProgram}
        onAddTest={(input) => showOwnTest(ownTests.include(input))}
        stepperFor={stepping.starterFor}
        onShowLine={showLine}
      />
    </div>
  );
  const { started } = terminal;
  const isStarted = isInEditor(started?.program);
  const terminalTab = Terminal && {
    id: "terminal" as const,
    label: tTerminal("label"),
    icon: Keyboard,
    keepMounted: true,
    content: started ? (
      <Suspense>
        <Terminal
          key={started.at}
          program={started.program}
          // A C program's clock starts at its seed.
          seed={Math.ceil(started.at / 1000)}
          isStale={!isStarted}
          onError={terminal.noteError}
          onRunTests={run}
          onShowLine={showLine}
        />
      </Suspense>
    ) : (
      <EmptyState icon={Play}>{tTerminal("idle")}</EmptyState>
    ),
  };
  const { stepped } = stepping;
  const isStepped = isInEditor(stepped?.program);
  const stepLine = isStepped ? stepping.line : undefined;
  const stepsTab = stepped && {
    id: "steps" as const,
    label: t("steps"),
    icon: Footprints,
    keepMounted: true,
    content: (
      <Suspense fallback={<Loading />}>
        <Stepper
          key={stepped.key}
          problem={problem}
          stepped={stepped}
          isStale={!isStepped}
          onStep={stepping.starterFor(code)}
          onEdit={isCompact ? () => showLine(stepLine ?? 1) : undefined}
          isCover={isCovered}
          showsCode={isCompact || !isStepped}
          onLine={stepping.setLine}
          onClose={stepping.stop}
        />
      </Suspense>
    ),
  };

  return (
    <Layout
      isCompact={isCompact}
      open={openTabs}
      onOpen={open}
      actions={actions}
      bar={examBar}
      reading={[
        { id: "statement", label: t("statement"), icon: FileText, content: statement },
        {
          id: "editorial",
          label: t("editorial"),
          icon: BookOpen,
          content: editorial,
          keepMounted: true,
        },
        ...(work.key.owner === VISITOR ? [] : accountTabs),
      ]}
      testing={[
        { id: "tests", label: t("tests"), icon: FlaskConical, content: tests },
        ...(terminalTab ? [terminalTab] : []),
        { id: "result", label: t("result"), icon: SquareTerminal, content: result },
      ]}
      steps={stepsTab}
      code={
        <CodePane
          problem={problem}
          work={work}
          code={code}
          error={errorIn(code.source, attempt) ?? (isStarted ? started?.error : undefined)}
          jump={jump}
          stepLine={stepLine}
          actions={!isCompact && actions}
        />
      }
    />
  );
}

/** The last attempt's first error, as long as the code is still what was judged. */
function errorIn(source: string, { state, live }: Attempting): ProgramError | undefined {
  const judged =
    state.phase === "ran" ? { ...state.report, source: state.source } : live.submission;
  if (judged?.source !== source) return undefined;
  const tests = [...judged.tests, live.submission?.counterexample];
  return judged.error ?? tests.find((test) => test?.error)?.error;
}
