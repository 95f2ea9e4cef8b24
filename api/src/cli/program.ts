import { failureText } from './advice.ts';
import { buildProgram } from './commands.ts';

try {
  // Commander's own default command would take a mistyped one for its argument.
  const args = process.argv.slice(2);
  await buildProgram().parseAsync(args.length > 0 ? args : ['serve'], { from: 'user' });
} catch (error) {
  console.error(failureText(error));
  process.exit(1);
}
