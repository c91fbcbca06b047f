"""posix_spawn, without the interpreter's lock: the gate's thread must run for it to return."""

import sys

import mizan_child as child

ACTIONS_BYTES = 256  # Room for an opaque posix_spawn_file_actions_t.

posix_spawn = child.libc("posix_spawn")
init, add_dup2, destroy = (
    child.libc(f"posix_spawn_file_actions_{name}") for name in ("init", "adddup2", "destroy")
)


def pointers_to(strings):
    """A `char *[]`. It points into `strings`, which must outlive it."""
    return b"".join([bytes(child.CBytes(string)) for string in strings]) + bytes(8)


def spawn(command, environment, descriptors):
    """`descriptors` are ours, by the number that each gets. Returns the process's id."""
    words = [word.encode("utf-8", "replace") for word in command]
    variables = [f"{name}={value}".encode() for name, value in environment.items()]
    pid, actions = bytes(4), bytes(ACTIONS_BYTES)  # New objects, which C fills in.
    init(actions)
    for theirs, ours in descriptors.items():
        add_dup2(actions, ours, theirs)
    error = posix_spawn(pid, words[0], actions, None, pointers_to(words), pointers_to(variables))
    destroy(actions)
    if error:
        raise OSError(error, f"{command[0]} could not be started")
    return int.from_bytes(pid, sys.byteorder)
