# Three tied tricks score for nobody.
extends: gaucho
tricks: {all_tied: nobody}
