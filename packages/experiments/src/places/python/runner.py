"""Serves one request about a workspace, on an SSH host or beside the sandbox. It is sent along with each request.

Standard input: a line of JSON, then the bytes of any files. Standard output: a marked line of JSON, then any bytes.
A workspace is `files/`, which jobs work in, and `jobs/NAME/` with:

  started  made once, and locked for as long as the job's supervisor lives
  log      the job's output
  stop     asks the supervisor to end the job, or keeps it from starting
  result   how it ended

It needs Linux and Python 3.6, and nothing outside the standard library.
"""
import errno, fcntl, json, os, select, signal, stat, sys, time

MB = 2**20
METRIC = b"ASTROLABE_METRIC"
TAIL_BYTES = 64 * 1024
GRACE_SECONDS = 5
MAX_LISTED = 2000
MAX_VISITED = 50000
MAX_PATH_BYTES = 800
PR_SET_CHILD_SUBREAPER = 36


# Files. A job may have put a link anywhere under files/, so no step of a path follows one.


def open_folder(parts, create=False):
    folder = os.open("files", os.O_DIRECTORY | os.O_NOFOLLOW)
    for part in parts:
        if create:
            try:
                os.mkdir(part, dir_fd=folder)
            except FileExistsError:
                if not stat.S_ISDIR(os.lstat(part, dir_fd=folder).st_mode):
                    os.unlink(part, dir_fd=folder)
                    os.mkdir(part, dir_fd=folder)
        inner = os.open(part, os.O_DIRECTORY | os.O_NOFOLLOW, dir_fd=folder)
        os.close(folder)
        folder = inner
    return folder


def is_missing(error):
    return error.errno in (errno.ENOENT, errno.ENOTDIR, errno.ELOOP, errno.ENXIO, errno.EACCES)


def put(files):
    for path, size, executable in files:
        *parents, name = path.split("/")
        folder = open_folder(parents, create=True)
        draft = ".draft-" + os.urandom(8).hex()
        flags = os.O_WRONLY | os.O_CREAT | os.O_EXCL
        with open(os.open(draft, flags, 0o777 if executable else 0o666, dir_fd=folder), "wb") as file:
            while size:
                chunk = sys.stdin.buffer.read(min(size, MB))
                if not chunk:
                    os.unlink(draft, dir_fd=folder)
                    raise OSError("The upload was cut short.")
                size -= file.write(chunk)
        os.rename(draft, name, src_dir_fd=folder, dst_dir_fd=folder)
        os.close(folder)
    return {}, b""


def is_listed(folder, name):
    return not name.startswith(".") and name != "__pycache__" and len(json.dumps(folder + name)) <= MAX_PATH_BYTES


def list_files(folder):
    found, visited = [], 0
    try:
        top = open_folder(folder.split("/") if folder else [])
    except OSError as error:
        if not is_missing(error):
            raise
        return {"files": [], "truncated": False}, b""
    for path, folders, names, here in os.fwalk(".", dir_fd=top):
        folders[:] = sorted(name for name in folders if is_listed(path, name))
        visited += 1
        for name in sorted(name for name in names if is_listed(path, name)):
            visited += 1
            try:
                facts = os.lstat(name, dir_fd=here)
            except FileNotFoundError:
                continue
            if stat.S_ISREG(facts.st_mode):
                found.append({"path": os.path.normpath(os.path.join(folder, path, name)), "size": facts.st_size})
            if len(found) > MAX_LISTED:
                break
        if len(found) > MAX_LISTED or visited > MAX_VISITED:
            return {"files": found[:MAX_LISTED], "truncated": True}, b""
    return {"files": found, "truncated": False}, b""


def fetch(path, max_bytes):
    *parents, name = path.split("/")
    try:
        file = os.open(name, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK, dir_fd=open_folder(parents))
    except OSError as error:
        if not is_missing(error):
            raise
        return {"found": False}, b""
    facts = os.fstat(file)
    if not stat.S_ISREG(facts.st_mode) or facts.st_size > max_bytes:
        return {"found": False}, b""
    return {"found": True}, open(file, "rb").read(facts.st_size)


# Processes


def read_proc(pid, name):
    try:
        with open("/proc/%s/%s" % (pid, name), "rb") as file:
            return file.read()
    except OSError:
        return b""


def all_processes():
    return [int(name) for name in os.listdir("/proc") if name.isdigit()]


def descendants():
    """A supervisor adopts orphans, so this includes those that left their session."""
    children = {}
    for pid in all_processes():
        fields = read_proc(pid, "stat").rpartition(b")")[2].split()
        if fields:
            children.setdefault(int(fields[1]), []).append(pid)
    found = children.get(os.getpid(), [])
    for pid in found:
        found.extend(children.pop(pid, []))
    return found


def send(pids, number):
    for pid in pids:
        try:
            os.kill(pid, number)
        except OSError:
            pass


def memory_mb(pids, source, fields):
    lines = [line.split() for pid in pids for line in read_proc(pid, source).splitlines() if line.startswith(fields)]
    return sum(int(line[1]) for line in lines) / 1024


def exceeds_memory(limit_mb):
    """The cheap measure counts shared pages once for each process, so the exact one has the last word."""
    pids = descendants()
    if memory_mb(pids, "status", (b"RssAnon:", b"RssShmem:")) <= limit_mb:
        return False
    return memory_mb(pids, "smaps_rollup", (b"Pss_Anon:", b"Pss_Shmem:")) > limit_mb


def free_disk_mb():
    disk = os.statvfs(".")
    return disk.f_bavail * disk.f_frsize / MB


def spawn(argv, env):
    import subprocess

    pipes = dict(stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    return subprocess.Popen(argv, cwd="files", env=dict(os.environ, **env), start_new_session=True, **pipes)


def yield_to_others():
    """On the server, a job is the last to get the processor, and the first to go when memory runs out."""
    os.nice(10)
    with open("/proc/self/oom_score_adj", "w") as file:
        file.write("1000")


def adopt_orphans():
    import ctypes

    ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


class Log:
    """Past its limit, it keeps only metric lines (as many bytes again) and the last of the other lines."""

    def __init__(self, file, limit):
        self.file, self.limit = file, limit
        self.size, self.is_full, self.partial, self.tail = 0, False, b"", b""

    def append(self, data):
        self.size += len(data)
        try:
            self.file.write(data)
        except OSError:
            pass  # A full disk costs the log, and not the time limit.

    def note(self, text):
        self.append(b"\n[astrolabe] " + text.encode() + b"\n")

    def write(self, data):
        if not self.is_full:
            line, newline, rest = data.partition(b"\n")
            if self.size < self.limit or (not newline and self.size < self.limit + TAIL_BYTES):
                return self.append(data)
            self.append(line)
            self.note("The log is very long. From here on, only its metrics and its end are kept.")
            self.is_full, data = True, rest
        *lines, partial = (self.partial + data).split(b"\n")
        self.partial = partial[-TAIL_BYTES:]
        if self.size < 2 * self.limit:
            self.append(b"".join(line + b"\n" for line in lines if METRIC in line))
        self.tail = (self.tail + b"".join(line + b"\n" for line in lines if METRIC not in line))[-TAIL_BYTES:]

    def close(self):
        self.append(self.tail + self.partial)


class Supervisor:
    def __init__(self, argv, env, log):
        adopt_orphans()
        self.log, self.code, self.is_open = log, None, True
        self.process = spawn(argv, env)

    def pump(self, seconds):
        """Copies output for a moment, and returns whether there was any."""
        pipe = self.process.stdout.fileno()
        is_ready = select.select([pipe] if self.is_open else [], [], [], seconds if self.is_open else 0.02)[0]
        data = os.read(pipe, MB) if is_ready else b""
        if data:
            self.log.write(data)
        elif is_ready:
            self.is_open = False
        return bool(data)

    def reap(self):
        """Returns whether any process is left."""
        try:
            while True:
                pid, status = os.waitpid(-1, os.WNOHANG)
                if not pid:
                    return True
                if pid == self.process.pid:
                    self.code = os.WEXITSTATUS(status) if os.WIFEXITED(status) else 128 + os.WTERMSIG(status)
        except ChildProcessError:
            return False

    def watch(self, seconds, verdict=lambda: None):
        """Runs the job until it ends, its time is up, or `verdict` names another end. No process outlives this."""
        began = checked = time.monotonic()
        status = None
        try:
            while not status:
                self.pump(0.2)
                self.reap()
                now = time.monotonic()
                if self.code is not None:
                    status = "exited"
                elif now - began > seconds:
                    status = "timed_out"
                elif now - checked > 0.4:
                    checked, status = now, verdict()
        finally:
            self.end_all(0 if status == "out_of_memory" else GRACE_SECONDS)
        return {"status": status, "code": self.code, "seconds": round(now - began, 3)}

    def end_all(self, grace):
        deadline = time.monotonic() + grace
        send(descendants(), signal.SIGTERM)
        while self.reap():
            if time.monotonic() > deadline:
                send(descendants(), signal.SIGKILL)
            self.pump(0.05)
        while self.pump(0):
            pass
        self.log.close()


# Jobs


def job_file(name, file):
    return os.path.join("jobs", name, file)


def job_mark(name):
    return os.path.abspath(job_file(name, "started"))


def claim(name):
    """Linking a file that is locked already leaves no moment at which a job is started but seems lost."""
    draft = job_file(name, "claim-" + os.urandom(8).hex())
    lock = os.open(draft, os.O_RDWR | os.O_CREAT)
    fcntl.flock(lock, fcntl.LOCK_EX)
    try:
        os.link(draft, job_file(name, "started"))
        return True
    except FileExistsError:
        return False
    finally:
        os.unlink(draft)


def supervise(name, argv, env, seconds, log_bytes, limits):
    log = Log(open(job_file(name, "log"), "ab", buffering=0), log_bytes)
    is_shutting_down = []
    signal.signal(signal.SIGTERM, lambda *_: is_shutting_down.append(True))
    signal.signal(signal.SIGHUP, lambda *_: None)

    def verdict():
        if is_shutting_down:
            return "lost"
        if os.path.exists(job_file(name, "stop")):
            return "stopped"
        if limits and exceeds_memory(limits["memory_mb"]):
            return "out_of_memory"
        if limits and free_disk_mb() < limits["spare_disk_mb"]:
            log.note("The job was ended, since the disk is nearly full.")
            return "exited"

    if os.path.exists(job_file(name, "stop")):
        return {"status": "stopped", "seconds": 0}
    try:
        if limits:
            yield_to_others()
        supervisor = Supervisor(argv, dict(env, ASTROLABE_JOB=job_mark(name)), log)
    except OSError as error:
        log.note("The job could not start: %s" % error)
        return {"status": "exited", "code": 127, "seconds": 0}
    result = supervisor.watch(seconds, verdict)
    if result["status"] == "exited" and result["code"] == 128 + signal.SIGTERM:
        time.sleep(1)  # A shutdown may reach the job before it reaches us.
    return {"status": "lost"} if is_shutting_down and result["code"] else result


def launch(name, **job):
    os.makedirs(job_file(name, ""), exist_ok=True)
    claimed, tell = os.pipe()
    if os.fork():
        os.close(tell)
        failure = os.read(claimed, 1000)
        if failure:
            raise OSError(failure.decode(errors="replace"))
        return {}, b""
    try:
        os.setsid()
        if os.fork():
            return
        for stream in range(3):
            os.dup2(os.open(os.devnull, os.O_RDWR), stream)
        try:
            is_first = claim(name)
        except OSError as error:
            os.write(tell, str(error).encode())
            return
        os.close(tell)
        if is_first:
            result = supervise(name, **job)
            with open(job_file(name, "result.draft"), "w") as file:
                json.dump(result, file)
                file.flush()
                os.fsync(file.fileno())
            os.rename(job_file(name, "result.draft"), job_file(name, "result"))
    finally:
        os._exit(0)


def state_of(name):
    try:
        with open(job_file(name, "started")) as lock:
            fcntl.flock(lock, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except FileNotFoundError:
        return {"status": "stopped", "seconds": 0} if os.path.exists(job_file(name, "stop")) else {"status": "absent"}
    except BlockingIOError:
        return {"status": "running"}
    try:
        with open(job_file(name, "result")) as file:
            return json.load(file)
    except FileNotFoundError:
        # If only the supervisor was killed, nothing would hold the rest to its limits.
        mark = os.fsencode("ASTROLABE_JOB=" + job_mark(name))
        send([pid for pid in all_processes() if mark in read_proc(pid, "environ").split(b"\0")], signal.SIGKILL)
        return {"status": "lost"}


def await_end(name, seconds):
    deadline = time.monotonic() + seconds
    state = state_of(name)
    while state["status"] == "running" and time.monotonic() < deadline:
        time.sleep(0.05)
        state = state_of(name)
    return state


def read(name, offset, max_bytes, wait_seconds):
    def piece():
        try:
            with open(job_file(name, "log"), "rb") as log:
                log.seek(offset)
                return log.read(max_bytes + 1)
        except FileNotFoundError:
            return b""

    # The state comes first: once it is final, so is the log.
    state = await_end(name, 0 if len(piece()) > max_bytes else wait_seconds)
    data = piece()
    more = len(data) > max_bytes
    return {"state": {"status": "running"} if more else state, "more": more}, data[:max_bytes]


def stop(name):
    os.makedirs(job_file(name, ""), exist_ok=True)
    open(job_file(name, "stop"), "w").close()
    if await_end(name, 4 * GRACE_SECONDS)["status"] == "running":
        raise OSError("A process of the job does not end, although it was killed.")
    return {}, b""


def run(argv, env, seconds):
    """For a short command of ours, whose output is wanted at once."""
    import io

    output = io.BytesIO()
    result = Supervisor(argv, env, Log(output, MB // 4)).watch(seconds)
    return {"code": result["code"]}, output.getvalue()


def main():
    request = json.loads(sys.stdin.buffer.readline().decode())
    operations = dict(put=put, list=list_files, fetch=fetch, launch=launch, read=read, stop=stop, run=run)
    try:
        if sys.platform != "linux":
            raise OSError("Experiments need Linux.")
        root = os.path.expanduser(request["root"])
        os.makedirs(os.path.join(root, "files"), exist_ok=True)
        os.chdir(root)
        reply, data = operations[request["operation"]](**request["arguments"])
    except (OSError, ValueError) as error:
        reply, data = {"error": str(error)}, b""
    sys.stdout.buffer.write(b"\nASTROLABE_REPLY " + json.dumps({"reply": reply, "size": len(data)}).encode() + b"\n")
    sys.stdout.buffer.write(data)


main()
