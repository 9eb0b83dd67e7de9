export { dress } from '../otherRules/dress'
export { LookRenderer } from './lookRenderer'
