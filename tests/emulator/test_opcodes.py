"""The emulator lacks only the kinds of instruction that the manual names."""

import re

import pytest

from .architectures import ARCHITECTURES
from .opcodes import statements

NOT_MODELLED = {
    "graphics": "format|interp|bvh|cube|mullit|mqsad_u32|screen_partition|gs_reg|ordered",
    "GDS and its forms": "gws|_src2_|condxchg|store_lds_dword",
    "debuggers and trap handlers": "cdbg|rfe|endpgm_saved|sendmsghalt|setkill|code_end|illegal",
    "sparse matrices": "smfmac|swmmac",
    "stochastic rounding": "_sr_",
    "6-bit transposed reads": "tr_b6",
    "half of a longer instruction": "mfma_ld_scale",
    "no compiler emits them": "_fork|_join|s_scratch|subvector|movrelsd_2|swaprel",
    "named barriers and dynamic registers": "barrier_(init|leave|state)|alloc_vgpr|_block$",
}


@pytest.mark.parametrize("arch", ARCHITECTURES)
def test_every_other_opcode_that_llvm_knows_is_decoded(emulate, arch):
    decode = emulate(arch).library.tilework_emulator_decode
    known = statements(arch)
    lacking = [name for name, lines in known.items() if all(decode(one.encode()) for one in lines)]
    assert len(known) > 1000 and "v_cubeid_f32" in lacking
    assert [name for name in lacking if not re.search("|".join(NOT_MODELLED.values()), name)] == []
