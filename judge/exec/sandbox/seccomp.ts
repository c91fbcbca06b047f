/** Seccomp filters, as classic BPF. A refused call fails with EPERM, so programs can report it. */

/** Each system call's number on x64 and on arm64, where that has it. */
const SYSTEM_CALLS = {
  add_key: [248, 217],
  bpf: [321, 280],
  chroot: [161, 51],
  clone: [56, 220],
  execve: [59, 221],
  execveat: [322, 281],
  fanotify_init: [300, 262],
  fcntl: [72, 25],
  fork: [57],
  inotify_add_watch: [254, 27],
  ioprio_set: [251, 30],
  keyctl: [250, 219],
  kill: [62, 129],
  memfd_create: [319, 279],
  mmap: [9, 222],
  mount: [165, 40],
  mq_open: [240, 180],
  msgget: [68, 186],
  open_by_handle_at: [304, 265],
  perf_event_open: [298, 241],
  personality: [135, 92],
  pivot_root: [155, 41],
  prlimit64: [302, 261],
  process_vm_readv: [310, 270],
  process_vm_writev: [311, 271],
  ptrace: [101, 117],
  read: [0, 63],
  readv: [19, 65],
  request_key: [249, 218],
  rt_sigqueueinfo: [129, 138],
  rt_tgsigqueueinfo: [297, 240],
  sched_setaffinity: [203, 122],
  sched_setattr: [314, 274],
  sched_setparam: [142, 118],
  sched_setscheduler: [144, 119],
  semget: [64, 190],
  setns: [308, 268],
  setpriority: [141, 140],
  shmget: [29, 194],
  socket: [41, 198],
  splice: [275, 76],
  syslog: [103, 116],
  tgkill: [234, 131],
  tkill: [200, 130],
  umount2: [166, 39],
  unshare: [272, 97],
  userfaultfd: [323, 282],
  vfork: [58],
} satisfies Record<string, number[]>;

const ARCHITECTURES = [
  { name: "x64", audit: 0xc000003e },
  { name: "arm64", audit: 0xc00000b7 },
];

/** Calls from here on are answered "not implemented", which makes libraries use the older ones. */
const FIRST_RECENT_CALL = 424;
const CLOSE_RANGE = 436;
const CLONE_THREAD = 0x10000;
const CLONE_NEW_NAMESPACES = 0x7e020000;
const F_SETSIG = 10;
const MAP_SHARED_ANONYMOUS = 0x21;

type CallName = keyof typeof SYSTEM_CALLS;
type Test = "equals" | "differs" | "has" | "hasAll" | "lacks";
/** A call: always, or when the low half of one argument passes a test. */
type Match = CallName | { call: CallName; argument: number; test: Test; value: number };
/** One to refuse, or one that waits until whoever holds the filter's listener lets it go on. */
export type Rule = Match | { ask: Match };

/** The network, other processes' memory, namespaces, and kernel state that outlives a process. */
export const NO_ESCAPE: Rule[] = [
  ...(["socket", "ptrace", "process_vm_readv", "process_vm_writev", "personality"] as const),
  ...(["mount", "umount2", "pivot_root", "chroot", "unshare", "setns"] as const),
  ...(["bpf", "perf_event_open", "userfaultfd", "syslog", "open_by_handle_at"] as const),
  ...(["add_key", "keyctl", "request_key", "fanotify_init", "inotify_add_watch"] as const),
  ...(["memfd_create", "shmget", "semget", "msgget", "mq_open"] as const),
  { call: "clone", argument: 0, test: "has", value: CLONE_NEW_NAMESPACES },
];

/** Threads stay allowed. RLIMIT_NPROC would not do: it doesn't bind root. */
export const NO_NEW_PROCESSES: Rule[] = [
  "fork",
  "vfork",
  { call: "clone", argument: 0, test: "lacks", value: CLONE_THREAD },
];

/** For processes that are allowed threads or children, but only so many. */
export const COUNTED_TASKS: Rule[] = [{ ask: "fork" }, { ask: "vfork" }, { ask: "clone" }];

/** For a terminal. Of the first 16 descriptors, as a program may open /dev/stdin as a new one. */
export const WATCHED_READS: Rule[] = (["read", "readv", "splice"] as const).map((call) => ({
  ask: { call, argument: 0, test: "lacks", value: 0xfffffff0 },
}));

/** Such memory can be kept without being resident, and so without being counted. */
export const NO_SHARED_MEMORY: Rule[] = [
  { call: "mmap", argument: 3, test: "hasAll", value: MAP_SHARED_ANONYMOUS },
];

/** A program could slow or limit the process that measures it. */
export const NO_TUNING: Rule[] = [
  ...(["setpriority", "ioprio_set", "sched_setaffinity", "sched_setattr"] as const),
  ...(["sched_setparam", "sched_setscheduler"] as const),
  { call: "prlimit64", argument: 0, test: "differs", value: 0 },
];

/** For a program that shares its sandbox with the process that measures it, and with siblings. */
export const NO_MEDDLING: Rule[] = [
  ...(["execve", "execveat"] as const),
  ...(["kill", "tkill", "tgkill", "rt_sigqueueinfo", "rt_tgsigqueueinfo"] as const),
  ...NO_TUNING,
  { call: "fcntl", argument: 1, test: "equals", value: F_SETSIG },
];

type Instruction = [code: number, skipIfTrue: number, skipIfFalse: number, operand: number];
const [LOAD, IF_EQUAL, IF_AT_LEAST, IF_ANY_BIT, AND, RETURN] = [0x20, 0x15, 0x35, 0x45, 0x54, 0x06];
const LOAD_CALL: Instruction = [LOAD, 0, 0, 0];
const LOAD_ARCHITECTURE: Instruction = [LOAD, 0, 0, 4];
const ALLOW: Instruction = [RETURN, 0, 0, 0x7fff0000];
const REFUSE: Instruction = [RETURN, 0, 0, 0x00050001];
const NOT_IMPLEMENTED: Instruction = [RETURN, 0, 0, 0x00050026];
const ASK: Instruction = [RETURN, 0, 0, 0x7fc00000];
const KILL: Instruction = [RETURN, 0, 0, 0x80000000];

/** Undefined on an architecture whose calls aren't listed here. */
export function seccompFilter(rules: Rule[], arch: string = process.arch): Buffer | undefined {
  const column = ARCHITECTURES.findIndex(({ name }) => name === arch);
  const architecture = ARCHITECTURES[column];
  if (!architecture) return undefined;

  const program: Instruction[] = [
    LOAD_ARCHITECTURE,
    [IF_EQUAL, 1, 0, architecture.audit],
    KILL,
    LOAD_CALL,
    [IF_EQUAL, 2, 0, CLOSE_RANGE],
    [IF_AT_LEAST, 0, 1, FIRST_RECENT_CALL],
    NOT_IMPLEMENTED,
    ...rules.flatMap((rule) =>
      typeof rule === "object" && "ask" in rule
        ? instructionsFor(rule.ask, ASK, column)
        : instructionsFor(rule, REFUSE, column),
    ),
    ALLOW,
  ];
  const filter = Buffer.alloc(program.length * 8);
  program.forEach(([code, skipIfTrue, skipIfFalse, operand], index) => {
    filter.writeUInt16LE(code, index * 8);
    filter.writeUInt8(skipIfTrue, index * 8 + 2);
    filter.writeUInt8(skipIfFalse, index * 8 + 3);
    filter.writeUInt32LE(operand, index * 8 + 4);
  });
  return filter;
}

function instructionsFor(rule: Match, action: Instruction, column: number): Instruction[] {
  const name = typeof rule === "string" ? rule : rule.call;
  const number = SYSTEM_CALLS[name][column];
  if (number === undefined) return [];
  if (typeof rule === "string") return [[IF_EQUAL, 0, 1, number], action];

  const code = rule.test === "has" || rule.test === "lacks" ? IF_ANY_BIT : IF_EQUAL;
  const negated = rule.test === "differs" || rule.test === "lacks";
  const mask: Instruction[] = rule.test === "hasAll" ? [[AND, 0, 0, rule.value]] : [];
  return [
    [IF_EQUAL, 0, 4 + mask.length, number],
    [LOAD, 0, 0, 16 + 8 * rule.argument],
    ...mask,
    negated ? [code, 1, 0, rule.value] : [code, 0, 1, rule.value],
    action,
    LOAD_CALL,
  ];
}
