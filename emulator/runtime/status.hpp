// HIP's error codes.
#pragma once

namespace tilework::emulator {

// clang-format off
enum Status : int {
  kSuccess                = 0,
  kInvalidValue           = 1,
  kOutOfMemory            = 2,
  kNotInitialized         = 3,
  kInvalidConfiguration   = 9,
  kInvalidPitchValue      = 12,
  kInvalidSymbol          = 13,
  kInvalidMemcpyDirection = 21,
  kMissingConfiguration   = 52,
  kInvalidDeviceFunction  = 98,
  kInvalidDevice          = 101,
  kInvalidImage           = 200,
  kNoBinaryForGpu         = 209,
  kUnsupportedLimit       = 215,
  kFileNotFound           = 301,
  kInvalidHandle          = 400,
  kIllegalState           = 401,
  kNotFound               = 500,
  kIllegalAddress         = 700,
  kLaunchTimeOut          = 702,
  kPeerAlreadyEnabled     = 704,
  kPeerNotEnabled         = 705,
  kAlreadyRegistered      = 712,
  kNotRegistered          = 713,
  kLaunchFailure          = 719,
  kCooperativeTooLarge    = 720,
  kNotSupported           = 801,
  kCaptureUnsupported     = 900,
  kCaptureInvalidated     = 901,
  kCaptureMerge           = 902,
  kCaptureUnmatched       = 903,
  kCaptureUnjoined        = 904,
  kCaptureImplicit        = 906,
  kCapturedEvent          = 907,
  kGraphUpdateFailure     = 910,
};
// clang-format on

}  // namespace tilework::emulator
