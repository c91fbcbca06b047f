"""Starts the Python program that the first argument names, as `python FILE` would."""


def start():
    import builtins
    import sys

    def report(kind, error, trace):
        """Leaves this file's frames out of a traceback."""
        while trace and trace.tb_frame.f_code.co_filename == "<string>":
            trace = trace.tb_next
        sys.__excepthook__(kind, error.with_traceback(trace), trace)

    sys.excepthook = report
    sys.argv.pop(0)
    sys.path.insert(0, sys.argv[0].rpartition("/")[0])
    sys.setrecursionlimit(250_000)
    builtins.exit = builtins.quit = sys.exit
    if hasattr(sys, "set_int_max_str_digits"):
        sys.set_int_max_str_digits(0)
    with open(sys.argv[0], "rb") as file:
        source = file.read()
    code = compile(source, sys.argv[0], "exec", dont_inherit=True)
    if b"setrlimit" in source:  # Templates ask for an endless stack, which the kernel refuses.
        __import__("resource").setrlimit = lambda _kind, _limits: None
    if b"random" in source and (seed := __import__("posix").environ.get(b"MIZAN_SEED")):
        __import__("random").seed(int(seed))
    scope = globals()
    del scope["start"]
    scope.update(__doc__=None, __file__=sys.argv[0])
    return code


exec(start())
