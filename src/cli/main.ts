#!/usr/bin/env node
import { Command, CommanderError, Option } from "commander";
import { KINDS_OF_ROW } from "../exams/exam.ts";
import { VERSION } from "../package-info.ts";
import { printable } from "../puzzle/error.ts";
import { LIST_FORMATS } from "../render/moves.ts";
import { SOLUTION_FORMATS } from "../render/outline.ts";
import { collect, firstPegFlag, positiveNumber, signedNumber, wholeNumber } from "./flags.ts";

const WRONG_USE = 2;
const TERMS = ["disks", "start", "goal", "seed", "distance", "moveLimit", "exam"];

const EXAMPLES = {
  play: `
Examples:
  hanoi play --disks 4
  hanoi play --disks 5 --start random --goal C   (scrambles the disks)`,
  verify: `
Examples:
  hanoi verify answer.txt --disks 4 --goal C
  hanoi verify class/ --disks 4 --goal C --format csv
  hanoi verify --jsonl replies.jsonl --answer-tag answer --by model

The exit code is 0 if every answer solves its puzzle, and 1 if any does not.
It is 2 if an option is wrong, or if a file or a row cannot be graded.`,
  generate: `
Example:
  hanoi generate --disks 5 --distance 20 --count 100 --seed 1 > puzzles.jsonl`,
};

function puzzleCommand(parent: Command, name: string, description: string): Command {
  return parent
    .command(name)
    .description(description)
    .option("--disks <n>", "how many disks (default: 3, or the number in --start or --goal)", wholeNumber)
    .option(
      "--start <position>",
      "where the disks start: one peg for all of them, or a peg for each disk with the largest first, such as ACC (default: A)",
    )
    .option(
      "--goal <position>",
      "where the disks must end, written like --start (default: the whole tower on any other peg)",
    );
}

function withPegs(command: Command, formats: readonly string[]): Command {
  return command
    .option("--pegs <n>", "how many pegs, 3 to 8 (default: 3)", wholeNumber)
    .option("--first-peg <n>", "if pegs are written as numbers, whether peg A is 0 or 1", firstPegFlag)
    .addOption(
      new Option("--format <format>", "the format of the output; text unless you choose another").choices(formats),
    );
}

function folderCommand(parent: Command, name: string, description: string): Command {
  return parent
    .command(name)
    .description(description)
    .option("--data-dir <folder>", "the server's data folder (HANOI_DATA_DIR)")
    .option("--port <n>", "the server's port, if it uses the default folder for that port (PORT, default: 3000)");
}

// Each command loads its own code, so that solve and verify start without the server or the terminal game.
const program = new Command("hanoi")
  .description("Play, solve and grade the Towers of Hanoi.")
  .version(VERSION)
  .exitOverride();

const serve = program.command("serve").description("run the REST server");
if (process.argv.includes("serve")) (await import("./serve.ts")).defineServe(serve);

puzzleCommand(program, "play", "play a game in the terminal")
  .option("--seed <n>", "with --start random: the same seed gives the same scramble", signedNumber)
  .option("--distance <n>", "with --start random: how many moves the shortest solution has", wholeNumber)
  .option("--move-limit <n>", "lose after this many moves", wholeNumber)
  .option("--exam", "play without help, undo or restart, and count the refused moves")
  .option("--server <url>", "play on this server (default: start a private server, which saves nothing)")
  .addOption(new Option("--game <id>", "with --server: join the game that has this id").conflicts([...TERMS, "sit"]))
  .addOption(new Option("--sit <code>", "with --server: sit the exam that has this code").conflicts(TERMS))
  .option("--name <name>", "with --sit: your name")
  .option(
    "--ticket <secret>",
    "with --sit: a secret of 16 to 100 characters; give the same one again to go on with your attempt",
  )
  .addHelpText("after", EXAMPLES.play)
  .action(async (flags) => (await import("./play.ts")).play(flags));

withPegs(puzzleCommand(program, "solve", "print the shortest solution"), SOLUTION_FORMATS).action(async (flags) =>
  (await import("./solve.ts")).solve(flags),
);

withPegs(puzzleCommand(program, "verify", "grade programs' outputs or models' replies"), LIST_FORMATS)
  .argument("[files...]", "files or folders, with one answer in each file (default: standard input)")
  .option(
    "--peg-names <names>",
    "if the answers have their own names for the pegs, list them from left to right, such as Rome,Oslo,Bern",
  )
  .option("--strict", "accept only moves, and no other text")
  .option(
    "--answer-tag <name>",
    "grade only what is in the last <name> tag, which must hold only moves; use this for a benchmark or a training reward",
  )
  .option("--only <pattern>", "in a folder, grade only the files whose names match, such as '*.txt'")
  .option("--list-moves", "add the valid moves to the verdict, as they were read")
  .option("--explain", "for one answer: show what each line was read as, and by which rule")
  .option("--jobs <n>", "how many cores to use (default: all)", positiveNumber)
  .option(
    "--jsonl",
    "read JSON Lines with an answer in each row, and print JSON Lines; each row needs its own disks, unless you give --disks",
  )
  .option(
    "--field <path>",
    "with --jsonl: the field that holds the answer, such as choices.0.message.content (default: answer)",
  )
  .option(
    "--map <option=path>",
    "with --jsonl: take an option from a field of each row, such as disks=meta.n; may be repeated",
    collect,
  )
  .option("--by <fields>", "print only a summary, with the answers grouped by these fields, such as model,error.reason")
  .addHelpText("after", EXAMPLES.verify)
  .action(async (files, flags) => (await import("./verify.ts")).verify(files, flags));

program
  .command("generate")
  .description("print puzzles for a test, as JSON Lines")
  .option("--disks <n>", "how many disks, 1 to 20 (default: 3)", wholeNumber)
  .option("--start <position>", "give every puzzle this start, such as A or ACC (default: random)")
  .option("--goal <position>", "give every puzzle this goal (default: random)")
  .option("--distance <n>", "how many moves the shortest solution has (default: random)", wholeNumber)
  .option("--count <n>", "how many puzzles, at most 1000 (default: 10)", wholeNumber)
  .option("--seed <n>", "the same seed gives the same puzzles", signedNumber)
  .addHelpText("after", EXAMPLES.generate)
  .action(async (flags) => (await import("./generate.ts")).generate(flags));

folderCommand(program, "backup", "copy the saved games to a new file, also while the server is running")
  .argument("<file>", "the file to write; to restore it, put it in an empty data folder as hanoi.db")
  .action(async (file, flags) => (await import("./data-folder.ts")).backup(file, flags));

folderCommand(program, "exams", "list the saved exams, or print one exam's results as CSV")
  .argument("[code]", "the exam whose results to print")
  .addOption(new Option("--rows <kind>", "what each row stands for (default: sittings)").choices(KINDS_OF_ROW))
  .action(async (code, flags) => (await import("./data-folder.ts")).exams(code, flags));

program
  .command("mcp")
  .description("let an AI agent play, through the Model Context Protocol")
  .option("--server <url>", "play on this server (default: start a private server, which saves nothing)")
  .option("--game <id>", "with --server: let the agent play only the game that has this id")
  .addOption(
    new Option("--sit <code>", "with --server: let the agent sit only the exam that has this code").conflicts("game"),
  )
  .option("--name <name>", "with --sit: the name in the exam's results")
  .option(
    "--ticket <secret>",
    "with --sit: a secret of 16 to 100 characters; processes with the same ticket go on with the same attempt",
  )
  .action(async (flags) => (await import("./mcp.ts")).mcp(flags));

function fail(error: Error): void {
  console.error(`hanoi: ${printable(error.message)}`);
  process.exitCode = WRONG_USE;
}

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader that has had enough, such as `head`, is no fault.
  if (error.code !== "EPIPE") fail(error);
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode && WRONG_USE;
  else fail(error as Error);
}
