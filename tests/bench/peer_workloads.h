#pragma once

#include <QString>

#include <functional>
#include <map>

// The work that peers.py defines, done by the kit and the core functions that the lessons use.
namespace hillock::bench {

/// By name. Each gives its times in milliseconds.
using Workloads = std::map<QString, std::function<std::vector<double>()>>;

Workloads frameWorkloads();
Workloads numericWorkloads();

/// From the start of the real program until its figure is on the display. Reports its peak memory too.
void reportStart();

} // namespace hillock::bench
