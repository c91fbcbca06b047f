import type { ReactNode } from "react";
import useSWR from "swr";
import type { Problem } from "#core/api/problems.ts";
import type { Review } from "#core/api/review.ts";
import { api } from "../api/client.ts";
import { FailureNotice, Loading } from "../controls/notice.tsx";
import { EveryTest } from "../review/every-test.tsx";

export default function RevealedTests({
  problem,
  id,
}: {
  problem: Problem;
  id: string;
}): ReactNode {
  const route = `GET /api/v1/submissions/${id}/tests` as const;
  const { data, error } = useSWR<Review, unknown>(route, () => api(route));
  if (data) return <EveryTest problem={problem} id={id} tests={data.tests} />;
  return error ? <FailureNotice failure={error} /> : <Loading />;
}
