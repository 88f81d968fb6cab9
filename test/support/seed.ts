import fc from "fast-check";

// To fuzz: FUZZ_SEED=$RANDOM FUZZ_RUNS=20000 npx vitest run fuzz --testTimeout=0
fc.configureGlobal({ seed: Number(process.env.FUZZ_SEED ?? 1883), numRuns: Number(process.env.FUZZ_RUNS ?? 100) });
