<testsuites name="tilework" tests="7" failures="0" errors="0" skipped="0" time="0.853"><testsuite name="gfx90a.gtest" hostname="" tests="3" errors="0" failures="0" skipped="0" time="0.489"><testcase name="gemm_f16_rc_32x32x32_df95c49681b8" line="67" status="run" result="completed" time="0.082" timestamp="2026-12-29T11:46:20.130" classname="gfx90a.gemm">
      <properties>
        <property name="problems_checked" value="5" />
      </properties>
    </testcase>
  <testcase name="gemm_f16_rc_64x32x32_6ee321d01600" line="67" status="run" result="completed" time="0.207" timestamp="2026-12-29T11:46:20.281" classname="gfx90a.gemm">
      <properties>
        <property name="problems_checked" value="5" />
      </properties>
    </testcase>
  <testcase name="gemm_f64_rr_32x32x16_f494ababa5e6" line="67" status="run" result="completed" time="0.2" timestamp="2026-12-29T11:46:20.569" classname="gfx90a.gemm">
      <properties>
        <property name="problems_checked" value="5" />
      </properties>
    </testcase>
  </testsuite><testsuite name="gfx90a.pytest" hostname="" tests="3" errors="0" failures="0" skipped="0" time="0.364"><testcase classname="gfx90a.test_random" name="test_matches_float64[gemm_f16_rc_32x32x32_df95c49681b8]" line="11" time="0.105"><properties><property name="largest_share_of_bound" value="0.965" /></properties></testcase><testcase classname="gfx90a.test_random" name="test_matches_float64[gemm_f16_rc_64x32x32_6ee321d01600]" line="11" time="0.111"><properties><property name="largest_share_of_bound" value="0.955" /></properties></testcase><testcase classname="gfx90a.test_random" name="test_matches_float64[gemm_f64_rr_32x32x16_f494ababa5e6]" line="11" time="0.148"><properties><property name="largest_share_of_bound" value="0.147" /></properties></testcase></testsuite><testsuite name="gate" tests="1" errors="0" failures="0" skipped="0" time="0" hostname=""><testcase name="verdict" classname="gate" /></testsuite></testsuites>
