package main

import (
	"math/rand"
	"os"
	"strconv"
)

// Stands in for the clock as the source of a program's random numbers.
func mizanSeed(clock int64) int64 {
	if seed, err := strconv.ParseInt(os.Getenv("MIZAN_SEED"), 10, 64); err == nil {
		return seed
	}
	return clock
}

func init() {
	// Since Go 1.24, Seed does nothing without this.
	os.Setenv("GODEBUG", "randseednop=0")
	rand.Seed(mizanSeed(rand.Int63()))
}
