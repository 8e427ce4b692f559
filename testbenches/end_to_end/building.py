"""Short ways to write and run the workloads of the compiler's tests."""


def op(kind, output, **fields):
    return {"op": kind, "output": output, **fields}


def seeded(*shape, dtype="fp32", **fields):
    return {"shape": list(shape), "dtype": dtype, **fields}


def mappings(run):
    return {layer["name"]: layer["mapping"] for layer in run.stats["layers"]}


def fast(lacuna, workload, *flags, **settings):
    keyed = {key.replace("__", "."): value for key, value in settings.items()}
    return lacuna.run(workload, *flags, settings=keyed, monitor=False)
