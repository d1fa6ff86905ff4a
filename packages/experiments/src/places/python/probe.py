"""Describes the machine as a job would find it. Runs with the jobs' own Python."""
import importlib.util, itertools, json, os, platform, shutil, subprocess

MB = 2**20
MAX_COUNTED = 1000
# By depth: far down, one entry is like the next.
SHOWN_IN_FOLDER = (24, 4, 2, 1, 0)
LISTED_CHARS = 8000


def gpus():
    if not shutil.which("nvidia-smi"):
        return []
    query = ["nvidia-smi", "--query-gpu=index,memory.total,memory.used,utilization.gpu,name", "--format=csv,noheader,nounits"]
    found = []
    for line in subprocess.run(query, stdout=subprocess.PIPE, universal_newlines=True).stdout.splitlines():
        *figures, name = [field.strip() for field in line.split(",", 4)]
        if len(figures) == 4 and figures[0].isdigit():
            # A figure that a GPU does not report reads "[N/A]".
            index, total, used, load = [int(figure) if figure.isdigit() else 0 for figure in figures]
            is_free = used < max(1024, total / 20) and load < 20
            found.append({"index": index, "name": name, "memory_mb": total, "used_mb": used, "free": is_free})
    return found


def packages():
    if not importlib.util.find_spec("importlib.metadata"):
        return []
    from importlib.metadata import distributions

    return sorted({"%s==%s" % (found.metadata.get("Name"), found.version) for found in distributions()})[:2000]


def layout(path):
    """Says how a data file is built, from its first line."""
    suffix = os.path.splitext(path)[1].lower()
    if suffix not in (".csv", ".tsv", ".jsonl", ".npy") or not os.path.isfile(path):
        return ""
    with open(path, "rb") as file:
        line = file.read(MB)[10 if suffix == ".npy" else 0 :].partition(b"\n")[0].decode("utf-8-sig", "replace")
    if suffix == ".jsonl":
        return ", keys: " + " ".join(json.loads(line).keys())
    return (", " if suffix == ".npy" else ", first line: ") + line.partition("\r")[0].strip()


def listing(path, name, depth=0):
    """Yields a line for a file or a folder, and then for the first few in the folder."""
    indent = "  " * depth
    try:
        if not os.path.isdir(path):
            yield "%s%s (%d bytes%s)" % (indent, name, os.path.getsize(path), layout(path)[:400])
            return
        entries = list(itertools.islice((entry for entry in os.scandir(path) if entry.name[0] != "."), MAX_COUNTED))
    except (OSError, ValueError, AttributeError):
        yield indent + name
        return
    yield "%s%s/ (%d%s entries)" % (indent, name, len(entries), " or more" * (len(entries) == MAX_COUNTED))
    entries.sort(key=lambda entry: (entry.is_dir(), entry.name))
    for entry in entries[: SHOWN_IN_FOLDER[depth]]:
        yield from listing(entry.path, entry.name, depth + 1)


paths = json.loads(os.environ["ASTROLABE_PATHS"])
present = [path for path in paths if os.path.exists(path)]
machine = {
    "system": "%s %s" % (platform.system(), platform.machine()),
    "cpus": len(os.sched_getaffinity(0)),
    "memory_mb": os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") // MB,
    "disk_free_mb": shutil.disk_usage(".").free // MB,
    "python": platform.python_version(),
    "packages": packages(),
    "can_install": bool(importlib.util.find_spec("pip")) and "ASTROLABE_OFFLINE" not in os.environ,
    "gpus": gpus(),
    "missing_paths": [path for path in paths if path not in present],
    "listings": ["\n".join(listing(path, path))[: LISTED_CHARS // len(present)] for path in present],
}
print("\nASTROLABE_MACHINE " + json.dumps(machine))
