"""The plain, frozen types that pass between stages. Lengths are millimetres, with y downward."""
