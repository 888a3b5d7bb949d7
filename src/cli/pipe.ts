import { Command } from "commander";
import { examples } from "./options.js";

/** Node makes a pipe non-blocking as soon as `process.stdout` is touched, and has no public way back. */
function makeStdoutBlocking(): void {
  (process.stdout as { _handle?: { setBlocking?(isBlocking: boolean): void } })._handle?.setBlocking?.(true);
}

export const pipeCommand = new Command("pipe")
  .description("serve a batch environment on standard input and output, in binary, for the Python package")
  .addHelpText("after", examples("pipe < requests.bin > answers.bin"))
  .action(async (_options: unknown, command: Command) => {
    const { isatty } = await import("node:tty");
    if (isatty(0)) command.error("This command is for programs to call: see docs/pipe.md.");
    const { servePipe } = await import("../simulation/environment/pipe.js");
    makeStdoutBlocking();
    await servePipe(0, 1);
  });
