"""Describes the machine as a job would find it. Runs with the jobs' own Python."""
import importlib.util, json, os, platform, shutil, subprocess

MB = 2**20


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


machine = {
    "system": "%s %s" % (platform.system(), platform.machine()),
    "cpus": len(os.sched_getaffinity(0)),
    "memory_mb": os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") // MB,
    "disk_free_mb": shutil.disk_usage(".").free // MB,
    "python": platform.python_version(),
    "packages": packages(),
    "can_install": bool(importlib.util.find_spec("pip")) and "ASTROLABE_OFFLINE" not in os.environ,
    "gpus": gpus(),
    "missing_paths": [path for path in json.loads(os.environ["ASTROLABE_PATHS"]) if not os.path.exists(os.path.expanduser(path))],
}
print("\nASTROLABE_MACHINE " + json.dumps(machine))
