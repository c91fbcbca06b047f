import type { ClassRole } from "#prisma/generated/client.ts";

const MEMBERSHIP = "http://purl.imsglobal.org/vocab/lis/v2/membership";

/**
 * By the roles in the course alone, which a launch writes in full and Moodle's roster in short.
 * Undefined for an observer, a guest, or an administrator who is not in the course.
 */
export function courseRoleOf(roles: string[]): ClassRole | undefined {
  const has = (role: string): boolean =>
    roles.includes(role) || roles.includes(`${MEMBERSHIP}#${role}`);
  // Canvas's assistants are instructors too.
  const assists = roles.some((role) =>
    role.startsWith(`${MEMBERSHIP}/Instructor#TeachingAssistant`),
  );
  if (assists || has("TeachingAssistant")) return "assistant";
  if (has("Instructor")) return "instructor";
  return has("Learner") ? "learner" : undefined;
}

/** Canvas's Student View. */
export function isTestUser(roles: string[]): boolean {
  return roles.includes("http://purl.imsglobal.org/vocab/lti/system/person#TestUser");
}
