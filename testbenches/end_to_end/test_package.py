"""The installed CMake package keeps what was released. scripts/try-install also links and runs."""

import subprocess

import pytest

from testbenches.command import PROGRAM

PROMISED_HEADERS = {
    "models/accelerator": "device registers",
    "models/arch": "bits engine errors machine numbers program quantities record statistics",
    "models/arch/instructions": "dma fit reduce vector weight_path",
    "models/arch/parameters": (
        "banked_memory control dram energy fit parameter reduce vector weight_path"
    ),
    "testbenches/host/compiler": "executable placement",
    "testbenches/host/driver": "job",
    "testbenches/host/workload": "tensor",
    "models/kernel": "context",
    "models/memory": "dram",
    "tlm": "burst_adapter initiator monitor payload relocator router storage target wiring",
}
RELEASED_TARGETS = ["accelerator", "units", "kernel", "tlm", "host", "arch"]

PLATFORM = """
void build(const lacuna::Machine& machine) {
  lacuna::Context context(machine.clock.mhz);
  lacuna::Dram dram("dram", context, machine.dram, false);
  lacuna::Device device("device", machine);
  device.memory_socket.bind(dram.socket());
  lacuna::Job("workload.yaml", machine).write_image([&](lacuna::Address at, lacuna::ByteView data) {
    dram.storage().write(at, data);
  });
}
"""


def cmake(*arguments):
    return subprocess.run(["cmake", *arguments], capture_output=True, text=True)


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    if not (PROGRAM.parent / "cmake_install.cmake").exists():
        pytest.skip("the program is not in its build folder")
    folder = tmp_path_factory.mktemp("prefix")
    done = cmake("--install", PROGRAM.parent, "--prefix", folder)
    assert done.returncode == 0, done.stderr
    return folder


def configure(folder, prefix, text, *options, languages="CXX"):
    (folder / "CMakeLists.txt").write_text(
        f"cmake_minimum_required(VERSION 3.22)\nproject(user LANGUAGES {languages})\n{text}\n"
    )
    build = ["-S", folder, "-B", folder / "build", "-G", "Ninja"]
    return cmake(*build, f"-DCMAKE_PREFIX_PATH={prefix}", *options)


def test_released_headers_compile_and_released_targets_resolve(prefix, tmp_path):
    includes = [
        f'#include "{folder}/{name}.h"\n'
        for folder, names in PROMISED_HEADERS.items()
        for name in names.split()
    ]
    (tmp_path / "user.cpp").write_text("".join(includes) + PLATFORM)
    targets = " ".join(f"lacuna::lacuna_{name}" for name in RELEASED_TARGETS)
    text = f"""
        find_package(lacuna 0.1 REQUIRED)
        find_package(lacuna REQUIRED)
        add_library(user OBJECT user.cpp)
        target_link_libraries(user PRIVATE lacuna::lacuna {targets})"""
    done = configure(tmp_path, prefix, text)
    assert done.returncode == 0, done.stderr
    done = cmake("--build", tmp_path / "build")
    assert done.returncode == 0, done.stdout


def test_a_missing_library_is_an_error_only_if_lacuna_is_required(prefix, tmp_path):
    quiet = """
        find_package(lacuna QUIET)
        if(lacuna_FOUND OR TARGET lacuna::lacuna)
          message(FATAL_ERROR "found")
        endif()
        message(STATUS "${lacuna_NOT_FOUND_MESSAGE}")"""
    (tmp_path / "empty.so").touch()
    lacks = {
        "spdlog": ["-DCMAKE_DISABLE_FIND_PACKAGE_spdlog=ON"],
        "PkgConfig": ["-DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON"],
        "its C++ standard": [f"-DSYSTEMC_LIBRARY={tmp_path}/empty.so"],
        "SystemC": [
            f"-DCMAKE_FIND_ROOT_PATH={tmp_path}",
            "-DCMAKE_FIND_ROOT_PATH_MODE_LIBRARY=ONLY",
        ],
    }
    forget = ["-UCMAKE_DISABLE_*", "-USYSTEMC_*", "-DCMAKE_DISABLE_FIND_PACKAGE_SystemCLanguage=ON"]
    for named, options in lacks.items():
        done = configure(tmp_path, prefix, quiet, *forget, *options)
        assert done.returncode == 0 and named in done.stdout, done.stderr
    done = configure(tmp_path, prefix, "find_package(lacuna REQUIRED)")
    assert done.returncode != 0 and "SYSTEMC_HOME" in done.stderr


def test_a_project_without_cxx_is_told_so(prefix, tmp_path):
    text = 'find_package(lacuna QUIET)\nmessage(STATUS "${lacuna_NOT_FOUND_MESSAGE}")'
    done = configure(tmp_path, prefix, text, languages="NONE")
    assert done.returncode == 0 and "the language CXX" in done.stdout, done.stderr
