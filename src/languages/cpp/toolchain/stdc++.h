// Stands in for g++'s <bits/stdc++.h>, with what students use of it that the prelude does not have.
#pragma once

#include <array>
#include <bitset>
#include <cfloat>
#include <complex>
#include <csignal>
#include <forward_list>
#include <list>
#include <numeric>
#include <optional>
#include <ranges>
#include <unordered_map>
#include <unordered_set>
#include <valarray>
#include <variant>
