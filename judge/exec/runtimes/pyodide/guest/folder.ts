interface Entry {
  /** With the type's bits. */
  mode: number;
  /** May be longer than the file. */
  bytes: Uint8Array;
  size: number;
  id: number;
}

interface Opened {
  entry: Entry;
  path: string;
  flags: number;
  position: number;
}

export interface Folder {
  /** System calls. One on a standard stream is not asked of it. */
  calls: Record<string, (...values: never[]) => number>;
  /** What moves bytes from or to an open file, or else the number of the error. */
  mover(fd: number, isWriting: boolean): ((bytes: Uint8Array) => number) | number;
  close(fd: number): number;
}

/**
 * One call's working folder, which is only in memory. Paths are bytes, as Latin-1 text. Numbers and
 * layouts are Emscripten's. It runs inside the isolate, so it can use nothing but its arguments.
 */
export function createFolder(memory: () => WebAssembly.Memory): Folder {
  const [ACCESS, BAD_FD, EXISTS, INVALID, IS_FOLDER, NO_ENTRY] = [2, 8, 20, 28, 31, 44];
  const [NO_SPACE, NOT_IMPLEMENTED, NOT_FOLDER, NOT_EMPTY] = [51, 52, 54, 55];
  const [CREATE, EXCLUSIVE, TRUNCATE, APPEND, ONLY_FOLDER] = [64, 128, 512, 1024, 65_536];
  const [FOLDER, FILE, WRITABLE, DIRENT_BYTES] = [0o40000, 0o100000, 0o200, 280];
  const [HOME, FIRST_FD, MAX_FD, MAX_ENTRIES] = ["/tmp", 4, 256, 1000];
  const entries = new Map<string, Entry>();
  const opened = new Map<number, Opened>();
  let [room, lastId] = [16 * 1024 * 1024, 0];

  const view = (): DataView => new DataView(memory().buffer);
  const isFolder = (entry?: Entry): boolean => ((entry?.mode ?? 0) & FOLDER) !== 0;
  const parentOf = (path: string): string => path.slice(0, path.lastIndexOf("/"));
  const pathsIn = (path: string): string[] =>
    [...entries.keys()].filter((one) => parentOf(one) === path);

  function pathAt(address: number, folderFd = -1): string {
    const bytes = new Uint8Array(memory().buffer).subarray(address, address + 4096);
    const given = String.fromCharCode(...bytes.subarray(0, Math.max(0, bytes.indexOf(0))));
    const whole = given.startsWith("/") ? given : `${opened.get(folderFd)?.path ?? HOME}/${given}`;
    const steps: string[] = [];
    for (const step of whole.split("/")) {
      if (step === "..") steps.pop();
      else if (step && step !== ".") steps.push(step);
    }
    return given ? `/${steps.join("/")}` : "";
  }

  function putText(address: number, text: string): void {
    const bytes = Array.from(`${text}\0`, (character) => character.charCodeAt(0));
    new Uint8Array(memory().buffer).set(bytes, address);
  }

  function add(path: string, mode: number): number {
    if (entries.has(path)) return -EXISTS;
    if (path !== HOME && !isFolder(entries.get(parentOf(path)))) return -NO_ENTRY;
    if (entries.size >= MAX_ENTRIES) return -NO_SPACE;
    entries.set(path, { mode, bytes: new Uint8Array(), size: 0, id: ++lastId });
    return 0;
  }

  /** Room that was once taken is not given back. */
  function resize(entry: Entry, size: number): number {
    const more = size - entry.bytes.length;
    if (size < 0) return -INVALID;
    if (more > room) return -NO_SPACE;
    if (more > 0) {
      const grown = new Uint8Array(Math.max(size, entry.bytes.length + Math.min(room, entry.size)));
      grown.set(entry.bytes);
      room -= grown.length - entry.bytes.length;
      entry.bytes = grown;
    }
    entry.bytes.fill(0, size, entry.size);
    entry.size = size;
    return 0;
  }

  function open(folderFd: number, address: number, flags: number): number {
    const path = pathAt(address, folderFd);
    const added = flags & CREATE ? add(path, FILE | 0o644) : 0;
    if (added < 0 && (added !== -EXISTS || flags & EXCLUSIVE)) return added;
    const entry = entries.get(path);
    if (!entry) return -NO_ENTRY;
    if (flags & ONLY_FOLDER && !isFolder(entry)) return -NOT_FOLDER;
    if (flags & (3 | TRUNCATE) && isFolder(entry)) return -IS_FOLDER;
    if (flags & (3 | TRUNCATE) && !(entry.mode & WRITABLE)) return -ACCESS;
    if (flags & TRUNCATE) resize(entry, 0);
    let fd = FIRST_FD;
    while (opened.has(fd)) fd++;
    if (fd > MAX_FD) return -NO_SPACE;
    opened.set(fd, { entry, path, flags, position: 0 });
    return fd;
  }

  function stat(entry: Entry | undefined, address: number): number {
    if (!entry) return -NO_ENTRY;
    new Uint8Array(memory().buffer, address, 96).fill(0);
    new Uint32Array(memory().buffer, address).set([1, entry.mode, 1, 0, 0, 0, entry.size, 0, 4096]);
    view().setUint32(address + 88, entry.id, true);
    return 0;
  }

  function remove(path: string, asFolder: boolean): number {
    if (!entries.has(path)) return -NO_ENTRY;
    if (isFolder(entries.get(path)) !== asFolder) return asFolder ? -NOT_FOLDER : -IS_FOLDER;
    if (pathsIn(path).length > 0) return -NOT_EMPTY;
    entries.delete(path);
    return 0;
  }

  function rename(from: string, to: string): number {
    const entry = entries.get(from);
    if (!entry || !isFolder(entries.get(parentOf(to)))) return -NO_ENTRY;
    if (isFolder(entry) || isFolder(entries.get(to))) return -IS_FOLDER;
    entries.delete(from);
    entries.set(to, entry);
    return 0;
  }

  /** One entry at a time. */
  function list(folder: Opened, address: number): number {
    const path = pathsIn(folder.path)[folder.position++];
    if (path === undefined) return 0;
    view().setBigUint64(address, BigInt(entries.get(path)?.id ?? 0), true);
    view().setUint16(address + 16, DIRENT_BYTES, true);
    view().setUint8(address + 18, isFolder(entries.get(path)) ? 4 : 8);
    putText(address + 19, path.slice(folder.path.length + 1).slice(0, 255));
    return DIRENT_BYTES;
  }

  function withOpened(fd: number, act: (file: Opened) => number): number {
    const file = opened.get(fd);
    return file ? act(file) : -NOT_IMPLEMENTED;
  }

  add(HOME, FOLDER | 0o755);
  const statByPath = (path: number, into: number): number => stat(entries.get(pathAt(path)), into);
  const calls: Folder["calls"] = {
    __syscall_openat: open,
    __syscall_stat64: statByPath,
    __syscall_lstat64: statByPath,
    __syscall_newfstatat: (fd: number, path: number, into: number) =>
      stat(entries.get(pathAt(path, fd)), into),
    __syscall_fstat64: (fd: number, into: number) =>
      withOpened(fd, ({ entry }) => stat(entry, into)),
    __syscall_faccessat: (fd: number, path: number) =>
      entries.has(pathAt(path, fd)) ? 0 : -NO_ENTRY,
    __syscall_getdents64: (fd: number, into: number) => withOpened(fd, (one) => list(one, into)),
    __syscall_getcwd: (into: number) => (putText(into, HOME), HOME.length + 1),
    __syscall_mkdirat: (fd: number, path: number) => add(pathAt(path, fd), FOLDER | 0o755),
    __syscall_rmdir: (path: number) => remove(pathAt(path), true),
    __syscall_unlinkat: (fd: number, path: number, flags: number) =>
      remove(pathAt(path, fd), flags !== 0),
    __syscall_renameat: (fd: number, from: number, otherFd: number, to: number) =>
      rename(pathAt(from, fd), pathAt(to, otherFd)),
    __syscall_ftruncate64: (fd: number, size: bigint) =>
      withOpened(fd, ({ entry }) => resize(entry, Number(size))),
    // All that is asked is whether a descriptor closes on exec.
    __syscall_fcntl64: (fd: number, command: number) => withOpened(fd, () => Number(command === 1)),
    __syscall_chmod(path: number, mode: number): number {
      const entry = entries.get(pathAt(path));
      if (entry) entry.mode = (entry.mode & ~0o777) | (mode & 0o777);
      return entry ? 0 : -NO_ENTRY;
    },
    // WASI's errors are positive.
    fd_seek: (fd: number, offset: bigint, whence: number, into: number) =>
      -withOpened(fd, (file) => {
        const position = Number(offset) + ([0, file.position, file.entry.size][whence] ?? 0);
        if (position < 0) return -INVALID;
        view().setBigUint64(into, BigInt((file.position = position)), true);
        return 0;
      }),
  };

  function mover(fd: number, isWriting: boolean): ReturnType<Folder["mover"]> {
    const file = opened.get(fd);
    if (!file || (file.flags & 3) === (isWriting ? 0 : 1)) return BAD_FD;
    const { entry, flags } = file;
    return (bytes) => {
      const start = isWriting && flags & APPEND ? entry.size : file.position;
      const end = start + bytes.length;
      if (isWriting && end > entry.size && resize(entry, end) < 0) return -NO_SPACE;
      const part = entry.bytes.subarray(start, Math.min(end, entry.size));
      if (isWriting) part.set(bytes);
      else bytes.set(part);
      file.position = start + part.length;
      return part.length;
    };
  }

  return { calls, mover, close: (fd) => (opened.delete(fd), 0) };
}
