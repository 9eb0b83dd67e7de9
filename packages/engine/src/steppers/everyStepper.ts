import { everyFamily } from '../rules/families'
import type { Rule } from '../rules/rule'
import { asTube } from '../topology/grid'
import { ByteStepper } from './bytes/byteStepper'
import { generationsStepper, rangeOneStepper, tableStepper } from './manyStates'
import { createStepper } from './createStepper'
import { largerKernel } from './larger/largerKernel'
import type { StepperFactory } from './stepper'
import { isWired } from './wired/logicOf'
import { placeKernel } from './wired/placeKernel'
import { wiredStepper } from './wired/wiredStepper'

const create: StepperFactory<Rule> = (setup) => {
  const { rule, grid } = setup
  if (isWired(rule) && !asTube(grid)) return wiredStepper(setup)
  switch (rule.family) {
    case 'life':
      if (asTube(grid)) return rangeOneStepper(setup)
      return (rule.states > 2 ? generationsStepper : createStepper)({ ...setup, rule })
    case 'table':
      return tableStepper({ ...setup, rule })
    case 'larger':
      return new ByteStepper(setup, largerKernel(rule))
    // For these, `next` is enough.
    default:
      return rule.allowsShift ? new ByteStepper(setup, placeKernel(rule)) : rangeOneStepper(setup)
  }
}

/** Steps every family on every board. Whatever runs only Life does without it. */
export const everyStepper: StepperFactory<Rule> = /* @__PURE__ */ Object.assign(create, {
  families: everyFamily,
})
