"""Gives the workspace an environment of its own, on top of the machine's packages, and installs requirements.txt."""
import importlib.util, os, re, subprocess, sys, venv

home = os.path.join(os.environ["ASTROLABE_WORKSPACE"], ".venv")
python = os.path.join(home, "bin", "python")
link = os.path.join(home, "lib", "python%d.%d" % sys.version_info[:2], "site-packages", "machine.pth")

if not os.path.exists(link):
    venv.create(home, symlinks=True, clear=True)
    # `system_site_packages` would pass over an environment that the set-up line activated.
    folders = [path for path in sys.path if path.endswith("-packages")]
    with open(link, "w") as file:
        file.write("".join("import site; site.addsitedir(%r)\n" % folder for folder in folders))

wanted = []
if os.path.exists("requirements.txt"):
    with open("requirements.txt", encoding="utf-8-sig") as file:
        lines = [line.partition("#")[0].strip() for line in file]
    # An option such as --extra-index-url asks for no package.
    wanted = [line for line in lines if re.match("[^-]|-[er]|--editable|--requirement", line)]

if not wanted:
    print("There is nothing to install.")
elif importlib.util.find_spec("pip"):
    offline = ["--no-index"] if "ASTROLABE_OFFLINE" in os.environ else []
    if offline:
        print("There is no network here, so only packages that are installed already can be used.")
    options = ["--disable-pip-version-check", "--no-input", "--progress-bar", "off"] + offline
    sys.exit(subprocess.call([python, "-m", "pip", "install", "-r", "requirements.txt"] + options))
else:
    from importlib.metadata import distributions

    def plain(name):
        return re.sub(r"[-_.]+", "-", re.match(r"[\w.-]*", name).group()).lower()

    installed = {plain(found.metadata.get("Name", "")) for found in distributions()}
    missing = [line for line in wanted if plain(line) not in installed]
    if missing:
        sys.exit("There is no pip here, and these are not installed: " + ", ".join(missing))
    print("All requirements are installed already.")
