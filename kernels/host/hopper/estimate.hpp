// How long a plan's main kernel may take, which decides whether a repacking pays.
#pragma once

#include <vector>

#include "host/hopper/job.hpp"

namespace tilework::hopper {

// Fills in the launch's tiles, steps and estimate.
void describe_work(const Tuning& tuning, const std::vector<JobPlan>& jobs, const Schedule& schedule,
                   Launch& main);

}  // namespace tilework::hopper
