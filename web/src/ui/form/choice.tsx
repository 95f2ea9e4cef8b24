import { IconCheck } from '@tabler/icons-react';
import { useId } from 'react';
import type { ReactNode } from 'react';
import classes from './choice.module.css';

interface ChoiceProps<Value extends string> {
  label: string;
  value: Value | '';
  onChange: (value: Value) => void;
  options: Record<Value, string>;
  /** The answer that shows in red. */
  alarming?: string;
}

/** Large answers, side by side. None is chosen until the engineer chooses it. */
export function Choice<Value extends string>(props: ChoiceProps<Value>): ReactNode {
  const { label, value, options, alarming = 'fail', onChange } = props;
  const name = useId();
  return (
    <fieldset className={classes.choice}>
      <legend>{label}</legend>
      <div className={classes.options}>
        {(Object.keys(options) as Value[]).map((option) => (
          <label key={option} className={classes.option} data-alarming={option === alarming || undefined}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {option === value && <IconCheck size={18} style={{ flex: 'none' }} />}
            {options[option]}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
