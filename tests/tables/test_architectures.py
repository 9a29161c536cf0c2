import pytest

from tilework.model.architectures import ARCHITECTURES, architecture_names
from tilework.model.cpp_records import generated_files
from tilework.support.errors import InputError

# The most VGPRs for each number of waves per SIMD, as LLVM 22's llc reports them.
LLVM_STEPS = {
    "gfx908": {10: 24, 9: 28, 8: 32, 7: 36, 6: 40, 5: 48, 4: 64, 3: 84, 2: 128},
    "gfx90a": {8: 64, 7: 72, 6: 80, 5: 96, 4: 128, 3: 168, 2: 256},
    "gfx942": {8: 64, 7: 72, 6: 80, 5: 96, 4: 128, 3: 168, 2: 256},
    "gfx1100": {16: 96, 12: 120, 10: 144, 9: 168, 8: 192, 7: 216, 6: 240},
    "gfx1102": {16: 64, 12: 80, 10: 96, 9: 112, 8: 128, 7: 144, 6: 160, 5: 192},
}
LLVM_STEPS |= {"gfx950": LLVM_STEPS["gfx942"], "gfx1150": LLVM_STEPS["gfx1102"]}
LLVM_STEPS |= dict.fromkeys(("gfx1101", "gfx1151", "gfx1200", "gfx1201"), LLVM_STEPS["gfx1100"])


@pytest.mark.parametrize("name", LLVM_STEPS)
def test_occupancy_steps_where_llvm_does(name):
    arch = ARCHITECTURES[name]
    for waves, vgprs in LLVM_STEPS[name].items():
        assert arch.occupancy(vgprs, 0, 0, 64) == waves > arch.occupancy(vgprs + 1, 0, 0, 64)


@pytest.mark.parametrize(
    ("name", "resources", "waves"),
    [
        ("gfx908", (64, 64, 0, 256), 4),
        ("gfx90a", (64, 64, 0, 256), 4),
        ("gfx90a", (65, 64, 0, 256), 3),
        ("gfx90a", (32, 0, 24 * 1024, 256), 2),
        ("gfx90a", (256, 0, 0, 1024), 0),
        ("gfx90a", (32, 0, 21504, 256), 3),
        ("gfx90a", (32, 0, 21505, 256), 2),
        ("gfx1100", (32, 0, 43008, 128), 3),
        ("gfx1100", (32, 0, 43009, 128), 2),
        ("gfx950", (32, 0, 53760, 256), 3),
        ("gfx950", (32, 0, 53761, 256), 2),
        ("sm_90", (32, 0, 114 * 1024, 128), 1),
        ("sm_90", (32, 0, 113 * 1024, 128), 2),
        ("sm_90", (32, 0, 0, 32), 8),
    ],
)
def test_occupancy_limits(name, resources, waves):
    assert ARCHITECTURES[name].occupancy(*resources) == waves


def test_names_in_their_usual_spellings():
    assert architecture_names("GFX90A:xnack-, sm90 sm_90a") == ("gfx90a", "sm_90")
    with pytest.raises(InputError, match="'gfx941'; the nearest known one is gfx942"):
        architecture_names(["gfx941"])


def test_the_generated_cpp_is_that_of_the_records():
    for file, text in generated_files().items():
        assert file.read_text() == text, "run python -m tilework.model.cpp_records"
