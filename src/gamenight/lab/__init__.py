"""For designers and researchers: simulate, report, rate, train and measure."""
