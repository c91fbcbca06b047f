/**
 * Who may use each route and page. The walk fails on one that isn't listed.
 *
 * - anyone, account, instructor, admin: by role.
 * - member: those in the class. owner: the problem's editors, the class's staff, or whoever made it.
 */
export const AUDIENCES = {
  anyone: `
    POST /api/auth/sign-up/email      POST /api/auth/sign-in/email     POST /api/auth/sign-in/link
    POST /api/auth/sign-on            GET /api/auth/sign-on/callback   POST /api/auth/sign-on/join
    GET /en/sign-on
    POST /api/auth/sign-out           POST /api/auth/setup             GET /healthz
    GET /api/v1/openapi.json          GET /api/v1/leaderboard          POST /api/v1/runs
    GET /api/v1/problems              GET /api/v1/problems/{slug}
    GET /api/v1/problems/{slug}/editorial     PUT /api/v1/problems/{slug}/hints/{number}
    GET /api/v1/problems/{slug}/solvers       GET /api/v1/problems/{slug}/fastest
    GET /api/v1/problems/{slug}/files/{hash}  POST /api/v1/runs/terminal
    POST /api/v1/traces
    GET /en/problems                  GET /en/problems/{slug}          GET /en/problems/{slug}/leaderboard
    GET /en/home                      GET /en/problems/{slug}/next
    GET /en/leaderboard               GET /en/lab                      GET /en/users/{id}
    POST /api/auth/request-password-reset     GET /en/forgot-password
    GET /en/sign-in                   GET /en/sign-up                  GET /en/setup
    GET /en/welcome                   GET /en/{...rest}                GET /en/classes/{id}`,
  account: `
    POST /api/auth/change-password    GET /api/v1/tokens               POST /api/v1/tokens
    POST /api/auth/send-verification-email    POST /api/auth/verify-email
    GET /api/v1/mail/preferences      PATCH /api/v1/mail/preferences   GET /en/verify-email
    GET /api/v1/my-data
    PUT /api/v1/alias                 PUT /api/v1/problems/{slug}/my-code
    GET /api/v1/problems/{slug}/my-work/{part}         PUT /api/v1/problems/{slug}/my-work/{part}
    GET /api/v1/submissions           POST /api/v1/submissions         GET /api/v1/runs/place
    GET /api/v1/conversations         POST /api/v1/conversations       GET /api/v1/unread
    GET /api/v1/problems/{slug}/classes-to-ask         GET /api/v1/saved-replies     GET /en/inbox
    GET /api/v1/classes               POST /api/v1/classes/join
    GET /en/account                   GET /en/submissions              GET /en/classes`,
  instructor: `
    POST /api/v1/classes              POST /api/v1/problems            GET /api/v1/editable-problems
    POST /api/v1/saved-replies
    GET /api/v1/paths                 POST /api/v1/paths               GET /en/paths
    POST /api/v1/markdown             POST /api/v1/imports             GET /api/v1/imports
    GET /en/teach`,
  member: `
    GET /api/v1/classes/{id}/rounds   GET /api/v1/classes/{id}/leaderboard
    GET /api/v1/rounds/{id}           GET /api/v1/rounds/{id}/standings
    POST /api/v1/rounds/{id}/start
    GET /en/classes/{id}/rounds       GET /en/classes/{id}/leaderboard
    GET /en/rounds/{id}               GET /en/rounds/{id}/standings`,
  owner: `
    DELETE /api/v1/tokens/{id}                GET /api/v1/users/{id}           PATCH /api/v1/users/{id}
    GET /api/v1/submissions/{id}              GET /api/v1/submissions/{id}/events
    GET /api/v1/submissions/{id}/tests        GET /api/v1/submissions/{id}/tests/{number}
    GET /en/submissions/{id}

    GET /api/v1/submissions/{id}/comments     POST /api/v1/submissions/{id}/comments
    GET /api/v1/conversations/{id}            POST /api/v1/conversations/{id}/comments
    POST /api/v1/conversations/{id}/read      POST /api/v1/conversations/{id}/close
    DELETE /api/v1/saved-replies/{id}               GET /en/inbox/{id}

    GET /api/v1/imports/{id}                  POST /api/v1/imports/{id}/start
    DELETE /api/v1/imports/{id}
    DELETE /api/v1/problems/{slug}            GET /api/v1/problems/{slug}/export
    GET /api/v1/problems/{slug}/export/warnings
    PUT /api/v1/problems/{slug}/archive       DELETE /api/v1/problems/{slug}/archive
    GET /api/v1/problems/{slug}/sharing       PATCH /api/v1/problems/{slug}/sharing
    POST /api/v1/problems/{slug}/editors      DELETE /api/v1/problems/{slug}/editors/{id}
    GET /api/v1/problems/{slug}/submissions   GET /api/v1/problems/{slug}/insight
    POST /api/v1/problems/{slug}/tests
    GET /api/v1/problems/{slug}/draft         DELETE /api/v1/problems/{slug}/draft
    GET /api/v1/problems/{slug}/draft/diff    POST /api/v1/problems/{slug}/draft/verify
    POST /api/v1/problems/{slug}/draft/publish         POST /api/v1/problems/{slug}/draft/resolve
    GET /api/v1/problems/{slug}/draft/check            POST /api/v1/problems/{slug}/draft/check
    DELETE /api/v1/problems/{slug}/draft/check
    GET /api/v1/problems/{slug}/draft/definition       PUT /api/v1/problems/{slug}/draft/definition
    GET /api/v1/problems/{slug}/draft/tests            POST /api/v1/problems/{slug}/draft/tests
    POST /api/v1/problems/{slug}/draft/tests/upload    POST /api/v1/problems/{slug}/draft/tests/generate
    GET /api/v1/problems/{slug}/draft/tests/{id}       PATCH /api/v1/problems/{slug}/draft/tests/{id}
    DELETE /api/v1/problems/{slug}/draft/tests/{id}
    GET /api/v1/problems/{slug}/versions      GET /api/v1/problems/{slug}/versions/{number}/diff
    POST /api/v1/problems/{slug}/versions/{number}/restore
    GET /api/v1/problems/{slug}/rejudges      POST /api/v1/problems/{slug}/rejudges
    GET /api/v1/rejudges/{id}                 GET /api/v1/rejudges/{id}/changes
    POST /api/v1/rejudges/{id}/apply          POST /api/v1/rejudges/{id}/cancel
    GET /api/v1/problems/{slug}/strength      POST /api/v1/problems/{slug}/strength
    POST /api/v1/problems/{slug}/strength/stop
    GET /api/v1/rounds/{id}/mistakes          POST /api/v1/rounds/{id}/mistakes/{mistakeId}/answer
    GET /en/rounds/{id}/mistakes              GET /api/v1/problems/{slug}/kept-answers
    PUT /api/v1/problems/{slug}/kept-answers/{answerId}     DELETE /api/v1/problems/{slug}/kept-answers/{answerId}
    GET /en/teach/{slug}/tests        GET /en/teach/{slug}/edit        GET /en/teach/{slug}/versions
    GET /en/teach/{slug}/strength     GET /en/teach/{slug}/rejudge     GET /en/teach/{slug}/submissions
    GET /en/teach/{slug}              GET /en/teach/{slug}/submissions/{id}

    PATCH /api/v1/classes/{id}                POST /api/v1/classes/{id}/roster
    GET /api/v1/classes/{id}/lms-roster       POST /api/v1/classes/{id}/lms-roster
    GET /api/v1/rounds/{id}/lms-grades        POST /api/v1/rounds/{id}/lms-grades
    POST /api/v1/classes/{id}/roster/layout   POST /api/v1/classes/{id}/sign-in-links
    GET /api/v1/classes/{id}/members          POST /api/v1/classes/{id}/members
    DELETE /api/v1/classes/{id}/members/{userId}
    POST /api/v1/classes/{id}/members/{userId}/sign-in-link
    GET /api/v1/classes/{id}/gradebook        GET /api/v1/classes/{id}/gradebook/{format}
    GET /api/v1/classes/{id}/moodle-plan
    POST /api/v1/classes/{id}/copy            DELETE /api/v1/classes/{id}/archive
    PUT /api/v1/paths/{id}    PUT /api/v1/paths/{id}/place    DELETE /api/v1/paths/{id}
    GET /api/v1/rounds/{id}/progress          GET /api/v1/rounds/{id}/progress/{userId}/{slug}
    GET /api/v1/rounds/{id}/export
    GET /en/rounds/{id}/progress              GET /en/rounds/{id}/progress/{userId}/{slug}
    POST /api/v1/classes/{id}/rounds
    PUT /api/v1/rounds/{id}                   DELETE /api/v1/rounds/{id}
    DELETE /api/v1/rounds/{id}/freeze         GET /api/v1/rounds/{id}/similarity
    POST /api/v1/rounds/{id}/release          GET /api/v1/rounds/{id}/log
    PUT /api/v1/rounds/{id}/time-factors/{userId}
    POST /api/v1/rounds/{id}/announcements    DELETE /api/v1/rounds/{id}/announcements/{announcementId}
    PUT /api/v1/rounds/{id}/extensions/{userId}        DELETE /api/v1/rounds/{id}/extensions/{userId}
    PUT /api/v1/rounds/{id}/overrides/{userId}/{slug}  DELETE /api/v1/rounds/{id}/overrides/{userId}/{slug}
    GET /en/classes/{id}/members      GET /en/classes/{id}/gradebook   GET /en/classes/{id}/rounds/new
    GET /en/rounds/{id}/grades        GET /en/rounds/{id}/settings     GET /en/rounds/{id}/similarity

    PUT /api/v1/classes/{id}/archive         DELETE /api/v1/classes/{id}`,
  admin: `
    GET /api/v1/sign-on               PUT /api/v1/sign-on              DELETE /api/v1/sign-on
    POST /api/v1/sign-on/test
    GET /api/v1/users                 POST /api/v1/users               PUT /api/v1/users/{id}/role
    POST /api/v1/users/{id}/sign-in-link      PUT /api/v1/policy       GET /api/v1/audit
    GET /api/v1/mail                  POST /api/v1/mail/test           POST /api/v1/mail/retries
    GET /api/v1/lti                   POST /api/v1/lti/keys            POST /api/v1/lti/platforms
    POST /api/v1/lti/registration-links       POST /api/v1/lti/platforms/{id}/test
    PUT /api/v1/lti/platforms/{id}            DELETE /api/v1/lti/platforms/{id}
    GET /api/v1/users/{id}/erasure            DELETE /api/v1/users/{id}
    GET /api/v1/judging               POST /api/v1/judging/retries
    GET /en/admin/connections
    GET /en/admin                     GET /en/admin/audit              GET /en/admin/judging`,
};
