"""Passes sound to and from the programs that the build uses."""

import subprocess
from pathlib import Path

import numpy as np

from dsp import RATE, Sound

RAW = ["-t", "f32", "-r", str(RATE)]


def run(*command: str | Path, feed: bytes = b"") -> bytes:
    result = subprocess.run(command, input=feed, capture_output=True)
    if result.returncode:
        raise RuntimeError(f"{command[0]} failed: {result.stderr.decode()}")
    return result.stdout


def unpack(data: bytes) -> Sound:
    return np.frombuffer(data, np.float32).astype(np.float64)


def sox(sound: Sound, effects: str) -> Sound:
    """Runs mono sound through a chain of SoX effects."""
    pipe = [*RAW, "-c", "1", "-"]
    return unpack(run("sox", "-R", *pipe, *pipe, *effects.split(),
                      feed=sound.astype(np.float32).tobytes()))


def speak(phonemes: str, voice: str, pitch: int, speed: int) -> Sound:
    wave = run("espeak-ng", "--stdout", "-z", "-a", "50", "-v", voice, "-p", str(pitch),
               "-s", str(speed), f"[[{phonemes}]]")
    return unpack(run("sox", "-R", "-t", "wav", "-", *RAW, "-", feed=wave))


def write_ogg(path: Path, sound: Sound, quality: float) -> None:
    """The stream's serial number is fixed, so the same sound gives the same bytes."""
    path.parent.mkdir(parents=True, exist_ok=True)
    run("oggenc", "--quiet", "--raw", f"--raw-chan={sound.ndim}", f"--raw-rate={RATE}",
        "--serial=1", f"--quality={quality}", "-o", path, "-",
        feed=np.round(sound * 32767).astype("<i2").tobytes())
