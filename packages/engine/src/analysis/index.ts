export { censusData, type CensusEntry } from './census'
export { identifyData, type Identity } from './identify'
export { inspectCell, type Fate, type Inspection } from './inspect'
export { RepeatWatcher, type Settlement } from './repeats'
