#include "runtime/errors.hpp"

#include <utility>

#include "runtime/device.hpp"
#include "support/journal.hpp"

namespace tilework::emulator {
namespace {

struct Description {
  Status status;
  const char* name;
  const char* text;
};

// clang-format off
constexpr Description kDescriptions[] = {
    {kSuccess,                "hipSuccess",                          "no error"},
    {kInvalidValue,           "hipErrorInvalidValue",                "invalid argument"},
    {kOutOfMemory,            "hipErrorOutOfMemory",                 "out of memory"},
    {kNotInitialized,         "hipErrorNotInitialized",              "initialization error"},
    {kInvalidConfiguration,   "hipErrorInvalidConfiguration",        "invalid configuration argument"},
    {kInvalidPitchValue,      "hipErrorInvalidPitchValue",           "invalid pitch argument"},
    {kInvalidSymbol,          "hipErrorInvalidSymbol",               "invalid device symbol"},
    {kInvalidMemcpyDirection, "hipErrorInvalidMemcpyDirection",      "invalid copy direction for memcpy"},
    {kMissingConfiguration,   "hipErrorMissingConfiguration",        "the launch is not configured"},
    {kInvalidDeviceFunction,  "hipErrorInvalidDeviceFunction",       "invalid device function"},
    {kInvalidDevice,          "hipErrorInvalidDevice",               "invalid device ordinal"},
    {kInvalidImage,           "hipErrorInvalidImage",                "device kernel image is invalid"},
    {kNoBinaryForGpu,         "hipErrorNoBinaryForGpu",              "no kernel image is available for the device"},
    {kUnsupportedLimit,       "hipErrorUnsupportedLimit",            "limit is not supported"},
    {kFileNotFound,           "hipErrorFileNotFound",                "file not found"},
    {kInvalidHandle,          "hipErrorInvalidHandle",               "invalid resource handle"},
    {kNotFound,               "hipErrorNotFound",                    "named symbol not found"},
    {kIllegalAddress,         "hipErrorIllegalAddress",              "an illegal memory access was encountered"},
    {kLaunchTimeOut,          "hipErrorLaunchTimeOut",               "the launch timed out and was terminated"},
    {kAlreadyRegistered,      "hipErrorHostMemoryAlreadyRegistered", "the memory is already registered"},
    {kNotRegistered,          "hipErrorHostMemoryNotRegistered",     "the memory is not registered"},
    {kLaunchFailure,          "hipErrorLaunchFailure",               "unspecified launch failure"},
    {kNotSupported,           "hipErrorNotSupported",                "operation not supported"},
    {kIllegalState,           "hipErrorIllegalState",                "the operation cannot be performed in the present state"},
    {kPeerAlreadyEnabled,     "hipErrorPeerAccessAlreadyEnabled",    "peer access is already enabled"},
    {kPeerNotEnabled,         "hipErrorPeerAccessNotEnabled",        "peer access has not been enabled"},
    {kCooperativeTooLarge,    "hipErrorCooperativeLaunchTooLarge",   "too many blocks in cooperative launch"},
    {kCaptureUnsupported,     "hipErrorStreamCaptureUnsupported",    "not permitted while the stream is capturing"},
    {kCaptureInvalidated,     "hipErrorStreamCaptureInvalidated",    "an earlier error spoilt the capture"},
    {kCaptureMerge,           "hipErrorStreamCaptureMerge",          "two captures would be merged"},
    {kCaptureUnmatched,       "hipErrorStreamCaptureUnmatched",      "the capture was not begun in this stream"},
    {kCaptureUnjoined,        "hipErrorStreamCaptureUnjoined",       "the capture has a fork that was not joined"},
    {kCaptureImplicit,        "hipErrorStreamCaptureImplicit",       "the null stream would depend on a capture"},
    {kCapturedEvent,          "hipErrorCapturedEvent",               "the event was recorded during a capture"},
    {kGraphUpdateFailure,     "hipErrorGraphExecUpdateFailure",      "the graph has changed too much to be updated"},
};

Status status_of(Cause cause) {
  switch (cause) {
    case Cause::kOutOfBounds:
    case Cause::kUseAfterFree: return kIllegalAddress;
    case Cause::kStuckBarrier:
    case Cause::kBudget:       return kLaunchTimeOut;
    case Cause::kUnsupported:  return kNotSupported;
    case Cause::kDamagedCode:  return kInvalidImage;
    case Cause::kWrongTarget:  return kNoBinaryForGpu;
    case Cause::kSetUp:        return kNotInitialized;
    default:                   return kLaunchFailure;
  }
}
// clang-format on

Description describe(Status status) {
  for (const Description& description : kDescriptions) {
    if (description.status == status) return description;
  }
  return {status, "hipErrorUnknown", "unknown error"};
}

thread_local Status last_error = kSuccess;
thread_local Status reported_status = kSuccess;
thread_local const char* reported_text = nullptr;

}  // namespace

Status report(const Fault& fault) {
  reported_text = log_finding(fault);
  return reported_status = status_of(fault.cause);
}

Status remember(Status status) { return status == kSuccess ? status : last_error = status; }

TILEWORK_EXPORT Status hipGetLastError() { return std::exchange(last_error, kSuccess); }
TILEWORK_EXPORT Status hipExtGetLastError() { return hipGetLastError(); }
TILEWORK_EXPORT Status hipPeekAtLastError() { return last_error; }
TILEWORK_EXPORT const char* hipGetErrorName(Status status) { return describe(status).name; }

TILEWORK_EXPORT const char* hipGetErrorString(Status status) {
  return status == reported_status && reported_text ? reported_text : describe(status).text;
}

TILEWORK_EXPORT Status hipDrvGetErrorName(Status status, const char** name) {
  return answer(name, hipGetErrorName(status));
}
TILEWORK_EXPORT Status hipDrvGetErrorString(Status status, const char** text) {
  return answer(text, hipGetErrorString(status));
}

}  // namespace tilework::emulator
