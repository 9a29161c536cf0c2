# Written by `python -m tilework.jobs.settings`.
$schema: https://json-schema.org/draft/2020-12/schema
description: The config of tilework's workflow; docs/workflow.md explains each key.
type: object
additionalProperties: false
properties:
  tables:
    anyOf:
    - items: {format: path, type: string}
      type: array
    - type: [string, 'null']
    default: null
  problems:
    anyOf:
    - items: {format: path, type: string}
      type: array
    - type: [string, 'null']
    default: null
  suites:
    anyOf:
    - items: {format: path, type: string}
      type: array
    - type: [string, 'null']
    default: []
  ck:
    anyOf:
    - {type: string}
    - {type: 'null'}
    default: null
  backends:
    anyOf:
    - items:
        enum: [tilework, ck, suite]
        type: string
      type: array
    - type: [string, 'null']
    default: []
  bind:
    anyOf:
    - additionalProperties: {type: string}
      type: object
    - type: [string, 'null']
    default: {}
  archs:
    anyOf:
    - items: {type: string}
      type: array
    - type: [string, 'null']
    default: null
  tier:
    anyOf:
    - enum: [quick, full]
      type: string
    - {type: 'null'}
    default: quick
  families:
    anyOf:
    - items: {type: string}
      type: array
    - type: [string, 'null']
    default: []
  names:
    anyOf:
    - items: {type: string}
      type: array
    - type: [string, 'null']
    default: []
  only_failed:
    anyOf:
    - {type: boolean}
    - {type: 'null'}
    default: false
  changed_since:
    anyOf:
    - {type: string}
    - {type: 'null'}
    default: null
  budget:
    anyOf:
    - {exclusiveMinimum: 0, type: integer}
    - {type: 'null'}
    default: null
  seed:
    anyOf:
    - {type: integer}
    - {type: 'null'}
    default: 0
  invalid_rows:
    anyOf:
    - enum: [stop, record]
      type: string
    - {type: 'null'}
    default: stop
  compiler:
    anyOf:
    - {type: string}
    - {type: 'null'}
    default: auto
  flags:
    anyOf:
    - items: {type: string}
      type: array
    - type: [string, 'null']
    default: []
  kernels:
    anyOf:
    - {type: string}
    - {type: 'null'}
    default: null
  device:
    anyOf:
    - enum: [auto, gpu, emulator]
      type: string
    - {type: 'null'}
    default: auto
  checkers:
    anyOf:
    - {type: boolean}
    - {type: 'null'}
    default: true
  emulator_limit:
    anyOf:
    - {exclusiveMinimum: 0, type: number}
    - {type: 'null'}
    default: 1
  cutoff:
    anyOf:
    - {minimum: 1, type: number}
    - {type: 'null'}
    default: null
  timing:
    anyOf:
    - enum: [full, brief]
      type: string
    - {type: 'null'}
    default: full
  site:
    anyOf:
    - {type: string}
    - {type: 'null'}
    default: null
  build_timeout_s:
    anyOf:
    - {exclusiveMinimum: 0, type: number}
    - {type: 'null'}
    default: 600
  test_timeout_s:
    anyOf:
    - {exclusiveMinimum: 0, type: number}
    - {type: 'null'}
    default: 300
  benchmark_timeout_s:
    anyOf:
    - {exclusiveMinimum: 0, type: number}
    - {type: 'null'}
    default: 3600
  out:
    anyOf:
    - {type: string}
    - {type: 'null'}
    default: reports/latest
  baseline:
    anyOf:
    - {type: string}
    - {type: 'null'}
    default: null
  gate:
    anyOf:
    - {type: string}
    - {type: 'null'}
    default: null
  history:
    anyOf:
    - {type: string}
    - {type: 'null'}
    default: null
